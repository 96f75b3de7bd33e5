name: Great Sweep
type: ability
icon: axe-swing
description: |
  Punishes a party that surrounds it.

  _Our own power, not from the rulebook._
abilities:
  - text: +3 To-Hit, reach 10 ft, 2d10 + 3 damage. One roll strikes up to three targets.
    test: attack
    target: chosen
    ap: 2
    bonus: 3
    damage: 2d10 + 3
    count: 3
    range: 10
