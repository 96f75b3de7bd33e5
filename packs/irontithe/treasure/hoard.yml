name: Hoard
icon: open-treasure-chest
description: |
  What lies behind a boss, or at the bottom of a barrow. It suits a party of up to about 700 earned XP.

  _Starter table, not from the rulebook._
formula: 1d10
results:
  - range: [1, 2]
    name: A Parish’s Tithe
    text: "[[/r 4d10 * 10]] coins, and one draw from [[treasure/lesser-finds]]."
  - range: [3, 4]
    name: Grave Goods
    text: "[[/r 2d10 * 10]] coins, and two draws from [[treasure/lesser-finds]]."
  - range: 5
    name: An Alchemist’s Estate
    text: "[[/r 2d10 * 10]] coins, a [[equipment/philosophers-draught]] and two of [[equipment/alchemical-grenade]]."
  - range: 6
    name: A Knight’s Ransom
    text: "[[/r 2d10 * 10]] coins and a suit of [[equipment/field-plate]]."
  - range: [7, 9]
    name: An Heirloom
    text: "[[/r 3d10 * 10]] coins, and one draw from [[treasure/greater-finds]]."
  - range: 10
    name: A King’s Portion
    text: "[[/r 5d10 * 10]] coins, [[equipment/elven-mail]] and one draw from [[treasure/greater-finds]]."
