name: Spiked Pit
type: trap
icon: spikes
description: |
  Rotten boards over a ten-foot drop. Once open, it stays open until someone bridges it.

  _Starter trap, not from the rulebook._
notice: 8
disarm: 8
resets: true
abilities:
  - text: Agility TN 8, or take 2d10 falling damage and land Prone.
    target: chosen
    test: resist
    tn: "8"
    defence: agility
    tags: falling
    damage: 2d10
    results:
      - { do: condition, what: prone }
