name: Word of Morning
type: spell
icon: sun
description: |
  It was the first one, and the dark still flinches.

  You shed light for 60 ft. Sustained for 1 AP a turn.

  _Starter spell, not from the rulebook._
discipline: vibhuti
tn: 6
sustained: true
upkeep: 1
target: self
light: 60
