name: Kinslayer
type: weapon
icon: sharp-axe
description: |
  Two brothers inherited it.

  _Starter relic, not from the rulebook._
category: edged
size: large
twoHanded: true
ap: 2
price: 700
weight: 8
secret:
  unidentified: true
  name: Notched Greataxe
  img: systems/irontithe/icons/sharp-axe.svg
  price: 25
  looks: One deep notch, which no stone will grind out.
  dv: 10
  cursed: true
  notes: It likes a fight to end with nobody standing. It lets go once it has been laid on the younger brother’s grave.
abilities:
  - name: Old Grudge
    text: +5 damage.
    moment: passive
    modifiers:
      - { stat: damage, value: 5 }
  - name: No Quarter
    text: At half your Wounds or fewer, you have −3 Defense.
    moment: passive
    tags: curse
    modifiers:
      - { stat: defense, value: -3, when: self:bloodied }
