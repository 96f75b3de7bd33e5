name: Battering Blow
type: ability
icon: hammer-drop
description: |
  For a fight beside a drop, a fire or a trap.

  _Our own power, not from the rulebook._
abilities:
  - text: +3 To-Hit, 1d10 + 2 damage. The target is pushed 10 ft.
    test: attack
    target: chosen
    ap: 1
    bonus: 3
    damage: 1d10 + 2
    results:
      - { do: push, value: 10 }
