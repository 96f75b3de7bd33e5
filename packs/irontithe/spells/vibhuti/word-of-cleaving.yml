name: Word of Cleaving
type: spell
icon: earth-crack
description: |
  It once told the land where to stop and the sea where to start.

  One target within 30 ft takes 2d10 − 2 + your Willpower in damage that ignores mundane Mitigation. Physique halves it.

  _Starter spell, not from the rulebook._
discipline: vibhuti
tn: 9
range: 30
defence: physique
resist: half
damage: 2d10 - 2 + @willpower
bypass: mundane
