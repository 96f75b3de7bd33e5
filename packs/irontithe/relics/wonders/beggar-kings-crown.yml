name: Beggar King’s Crown
type: gear
icon: crown
description: |
  Cut from a pie dish, and obeyed in every gutter from here to the sea.

  _Starter relic, not from the rulebook._
price: 900
weight: 0.5
secret:
  unidentified: true
  name: Tin Crown
  img: systems/irontithe/icons/crown.svg
  price: 1
  looks: Left over from some feast of fools.
  dv: 10
  cursed: true
  notes: The king eats last. It comes off when another beggar is acclaimed, and there are candidates.
abilities:
  - name: Ragged Majesty
    text: +1 Charisma.
    moment: passive
    modifiers:
      - { stat: charisma, value: 1 }
  - name: The King Eats Last
    text: Your maximum Wounds are 6 lower.
    moment: passive
    tags: curse
    modifiers:
      - { stat: wounds, value: -6 }
