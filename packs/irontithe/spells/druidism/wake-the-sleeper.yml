name: Wake the Sleeper
type: spell
icon: bear-face
description: |
  It is owed the rest of its winter, and someone will pay.

  A Cave Bear appears within 30 ft, and fights for you from your side’s next turn. Sustained for 2 AP a turn. Tithe 5.

  _Starter spell, not from the rulebook._
discipline: druidism
tn: 16
ap: 3
tithe: 5
sustained: true
upkeep: 2
target: self
range: 30
results:
  - { do: summon, what: Cave Bear }
