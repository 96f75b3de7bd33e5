name: Cut Down the Hanged
type: spell
icon: hanging-spider
description: |
  It will do nearly anything to stand on the ground again.

  A Gallows Wraith appears within 30 ft, and fights for you from your side’s next turn. Sustained for 1 AP a turn.
  Tithe 3.

  _Starter spell, not from the rulebook._
discipline: shamanism
tn: 12
ap: 3
tithe: 3
sustained: true
upkeep: 1
target: self
range: 30
results:
  - { do: summon, what: Gallows Wraith }
