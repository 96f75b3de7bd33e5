name: Regeneration
type: ability
icon: regeneration
description: |
  Gives fire a job.

  _Our own power, not from the rulebook._
abilities:
  - text: Regains 5 Wounds as its turn starts, unless it is Burning.
    moment: passive
    modifiers:
      - { stat: regenerate, value: 5, when: "!self:burning" }
