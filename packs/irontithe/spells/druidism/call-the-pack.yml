name: Call the Pack
type: spell
icon: wolf-howl
description: |
  They were nearer than anyone liked to think.

  Two Grey Wolves appear within 30 ft, and fight for you from your side’s next turn. Sustained for 1 AP a turn.

  _Starter spell, not from the rulebook._
discipline: druidism
tn: 10
ap: 3
sustained: true
upkeep: 1
target: self
range: 30
results:
  - { do: summon, what: Grey Wolf, value: 2 }
