name: Spines
type: ability
icon: porcupine
description: |
  Favours one heavy blow over many light ones.

  _Our own power, not from the rulebook._
abilities:
  - text: Whoever damages it in melee loses 2 Wounds.
    moment: damaged
    when: melee
    target: other
    results:
      - { do: wounds, value: 2 }
