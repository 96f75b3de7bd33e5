name: Pack Hunter
type: ability
icon: wolf-head
description: |
  For minions that come in numbers.

  _Our own power, not from the rulebook._
abilities:
  - text: +3 damage when it outnumbers its target.
    moment: passive
    modifiers:
      - { stat: damage, value: 3, when: outnumbered }
