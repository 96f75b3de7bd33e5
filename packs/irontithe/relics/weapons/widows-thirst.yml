name: Widow’s Thirst
type: weapon
icon: stiletto
description: |
  The groove in the blade runs the wrong way, toward the hand.

  _Starter relic, not from the rulebook._
category: piercing
finesse: true
price: 600
weight: 2
secret:
  unidentified: true
  name: Tarnished Rapier
  img: systems/irontithe/icons/stiletto.svg
  price: 20
  looks: A duelling blade, brown with neglect. The grip is always warm.
  dv: 9
  cursed: true
  notes: It wants to be its bearer’s only physician. Three owners died of small wounds, with a priest in the room. It lets go of one who spares a beaten enemy.
abilities:
  - name: Drink
    text: When it hits, you regain a quarter of the Wounds that the target loses.
    moment: rider
    results:
      - { do: drain, value: 25 }
  - name: Jealous
    text: Healing restores 5 fewer Wounds to you.
    moment: passive
    tags: curse
    modifiers:
      - { stat: healed, value: -5 }
