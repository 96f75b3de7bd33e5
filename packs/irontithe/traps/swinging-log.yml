name: Swinging Log
type: trap
icon: log
description: |
  A trunk hoisted into the branches, held by a cord across the path.

  _Starter trap, not from the rulebook._
notice: 7
disarm: 7
abilities:
  - text: Agility TN 8, or take 1d10 + 4 damage, be pushed 10 ft back and fall Prone.
    target: chosen
    test: resist
    tn: "8"
    defence: agility
    damage: 1d10 + 4
    results:
      - { do: push, value: 10 }
      - { do: condition, what: prone }
