name: Great Hoard
icon: gold-stack
description: |
  What a dragon sleeps on, or a kingdom has mislaid. It suits a party of 700 earned XP or more.

  _Starter table, not from the rulebook._
formula: 1d10
results:
  - range: [1, 2]
    name: A Province’s Taxes
    text: "[[/r 3d10 * 100]] coins, in chests that are known by sight in three counties."
  - range: [3, 5]
    name: A Cathedral’s Treasury
    text: "[[/r 1d10 * 100]] coins, and two draws from [[treasure/greater-finds]]."
  - range: 6
    name: A Poisoner’s Cabinet
    text: "[[/r 1d10 * 100]] coins, a [[equipment/knockout-compound]] and two of [[equipment/philosophers-draught]]."
  - range: 7
    name: The Last Who Tried
    text: "[[/r 1d10 * 100]] coins, and a suit of [[equipment/full-plate]] that will need emptying."
  - range: [8, 9]
    name: An Embassy’s Gifts
    text: "[[/r 1d10 * 100]] coins, [[equipment/elven-mail]] and an [[equipment/elven-bow]]."
  - range: 10
    name: Coronation Robes
    text: "A coat of [[equipment/mithril]], and one draw from [[treasure/greater-finds]]."
