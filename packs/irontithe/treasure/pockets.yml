name: Pockets
icon: swap-bag
description: |
  What a common foe or a roadside corpse carries.

  _Starter table, not from the rulebook._
formula: 1d10
results:
  - range: [1, 2]
    name: Lint
    text: A heel of bread, and a letter that they could not have read.
  - range: [3, 5]
    name: Small Change
    text: "[[/r 1d10]] coins."
  - range: 6
    name: Pay Day
    text: "[[/r 3d10]] coins, knotted in a stocking."
  - range: 7
    name: For the Road
    text: "[[/r 1d10]] coins, a [[equipment/tinderbox]] and a [[equipment/torch]]."
  - range: 8
    name: Expecting Trouble
    text: "[[equipment/bandages]] and [[equipment/styptic-powder]]."
  - range: 9
    name: Courage
    text: "[[/r 1d10]] coins and a flask of [[equipment/grave-diggers-gin]]."
  - range: 10
    name: Sewn into the Hem
    text: "[[/r 2d10]] coins and a [[equipment/healing-draught]]."
