name: Insubstantial
type: ability
icon: ghost
description: |
  Halve its Wounds too, or the fight will drag.

  _Our own power, not from the rulebook._
abilities:
  - text: Halves physical damage.
    moment: passive
    modifiers:
      - { stat: halve, value: 1, when: physical }
