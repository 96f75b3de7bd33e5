name: Shed Armour
type: ability
icon: cracked-shield
description: |
  A slow target becomes a quick one.

  _Our own power, not from the rulebook._
abilities:
  - text:
      "At half Wounds, its armour falls away: it has −2 Mitigation, +2 Defense and +15 ft of movement for the rest of
      the encounter."
    moment: bloodied
    modifiers:
      - { stat: mitigation, value: -2 }
      - { stat: defense, value: 2 }
      - { stat: movement, value: 15 }
