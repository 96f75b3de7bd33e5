name: Finisher
type: ability
icon: decapitation
description: |
  Pair it with the Weakest temper.

  _Our own power, not from the rulebook._
abilities:
  - text: +1d10 damage against a target that is at half its Wounds or fewer.
    moment: passive
    modifiers:
      - { stat: damage, value: 1d10, when: other:bloodied }
