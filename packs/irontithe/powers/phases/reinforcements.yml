name: Reinforcements
type: ability
icon: hunting-horn
description: |
  Name any creature of the world or the bestiary in its result.

  _Our own power, not from the rulebook._
abilities:
  - text: At half Wounds, it summons 3 Bandits beside it.
    moment: bloodied
    results:
      - { do: summon, what: Bandit, value: 3 }
