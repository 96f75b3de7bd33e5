name: Spell-Warded
type: ability
icon: magic-shield
description: |
  Gives the fighters their turn to shine.

  _Our own power, not from the rulebook._
abilities:
  - text: Halves magical damage.
    moment: passive
    modifiers:
      - { stat: halve, value: 1, when: magical }
