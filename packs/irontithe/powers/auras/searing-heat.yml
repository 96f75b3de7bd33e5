name: Searing Heat
type: ability
icon: heat-haze
description: |
  A price for standing next to it.

  _Our own power, not from the rulebook._
abilities:
  - text: Enemies that start their turn within 5 ft lose 2 Wounds.
    moment: aura
    target: enemies
    area: 5
    tags: fire
    results:
      - { do: wounds, value: 2 }
