name: Hurled Rock
type: ability
icon: stone-sphere
description: |
  Gives a brute something to do at a distance.

  _Our own power, not from the rulebook._
abilities:
  - text: +3 To-Hit within 60 ft, 2d10 + 3 damage.
    test: attack
    target: chosen
    ap: 2
    bonus: 3
    damage: 2d10 + 3
    range: 60
