name: Barbed Line
type: ability
icon: harpoon-chain
description: |
  Fetches a caster out of the back rank.

  _Our own power, not from the rulebook._
abilities:
  - text: +3 To-Hit within 30 ft, 1d10 damage. The target is pulled 25 ft.
    test: attack
    target: chosen
    ap: 1
    bonus: 3
    damage: 1d10
    range: 30
    results:
      - { do: push, value: -25 }
