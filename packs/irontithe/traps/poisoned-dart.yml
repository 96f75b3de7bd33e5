name: Poisoned Dart
type: trap
icon: dart
description: |
  A loose flagstone, and a hole in the wall at the height of a neck.

  _Starter trap, not from the rulebook._
notice: 9
disarm: 8
abilities:
  - text: +3 To-Hit, 1d10 damage and a Lesser Poison.
    target: chosen
    test: attack
    range: 30
    bonus: "3"
    damage: 1d10
    results:
      - { do: condition, what: lesserPoison }
