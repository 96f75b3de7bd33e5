name: Enrage
type: ability
icon: enrage
description: |
  The second half is shorter and more dangerous.

  _Our own power, not from the rulebook._
abilities:
  - text: "At half Wounds, it stops guarding itself: it has +1 AP, +2 damage and −2 Defense for the rest of the
      encounter."
    moment: bloodied
    modifiers:
      - { stat: ap, value: 1 }
      - { stat: damage, value: 2 }
      - { stat: defense, value: -2 }
