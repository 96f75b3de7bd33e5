name: Jaw Trap
type: trap
icon: wolf-trap
description: |
  Iron teeth under a scatter of leaves, chained to a stake.

  _Starter trap, not from the rulebook._
notice: 7
disarm: 6
abilities:
  - text: Agility TN 7, or take 1d10 damage and be Pinned.
    target: chosen
    test: resist
    tn: "7"
    defence: agility
    damage: 1d10
    results:
      - { do: condition, what: pinned }
