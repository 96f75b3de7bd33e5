name: Strongbox
icon: locked-chest
description: |
  What a gang, a shrine or an elite foe has put by. It suits a party of up to about 500 earned XP.

  _Starter table, not from the rulebook._
formula: 1d10
results:
  - range: [1, 2]
    name: Takings
    text: "[[/r 4d10 + 20]] coins."
  - range: 3
    name: Physic
    text: "[[/r 3d10]] coins, two of [[equipment/healing-draught]] and an [[equipment/antitoxin]]."
  - range: 4
    name: A Burglar’s Things
    text: "[[/r 3d10]] coins, [[equipment/lockpicks]], [[equipment/owl-eye-drops]] and a [[equipment/smoke-pot]]."
  - range: 5
    name: Against the Dead
    text: "[[/r 3d10]] coins, [[equipment/blessed-water]] and [[equipment/grave-salt]]."
  - range: 6
    name: Arson
    text: "[[/r 2d10]] coins, [[equipment/alchemists-fire]] and two of [[equipment/pitch-pot]]."
  - range: 7
    name: A Soldier’s Savings
    text: "[[/r 2d10]] coins, under a suit of [[equipment/chainmail]]."
  - range: [8, 10]
    name: Something Wrapped in Cloth
    text: "[[/r 2d10]] coins, and one draw from [[treasure/lesser-finds]]."
