name: Quicklime Sack
type: trap
icon: knapsack
description: |
  Balanced on a beam, with a string to the latch.

  _Starter trap, not from the rulebook._
notice: 8
disarm: 6
abilities:
  - text: Take 1d10 damage that ignores mundane Mitigation, and be Blinded for 3 turns. Agility TN 8 halves the damage and saves the eyes.
    target: chosen
    test: resist
    tn: "8"
    defence: agility
    resist: half
    tags: acid
    damage: 1d10
    bypass: mundane
    results:
      - { do: condition, what: blinded, turns: 3 }
