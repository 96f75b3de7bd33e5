name: Call the Doorkeeper
type: spell
icon: angel-wings
description: |
  Some gate goes unguarded while it is here. Be brief.

  A Gate Cherub appears within 30 ft, and fights for you from your side’s next turn. Sustained for 1 AP a turn. Tithe
  3.

  _Starter spell, not from the rulebook._
discipline: devotion
tn: 13
ap: 3
tithe: 3
sustained: true
upkeep: 1
target: self
range: 30
results:
  - { do: summon, what: Gate Cherub }
