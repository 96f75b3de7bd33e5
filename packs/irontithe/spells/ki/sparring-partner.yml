name: Sparring Partner
type: spell
icon: two-shadows
description: |
  It has copied your every move for years. Let it try one of its own.

  Your shadow stands up as an Unlit Shade within 10 ft, and fights for you from your side’s next turn. Sustained for
  2 AP a turn. Tithe 3.

  _Starter spell, not from the rulebook._
discipline: ki
tn: 13
ap: 2
tithe: 3
sustained: true
upkeep: 2
target: self
range: 10
results:
  - { do: summon, what: Unlit Shade }
