name: Raise the Levy
type: spell
icon: raise-skeleton
description: |
  There is no field in this country without soldiers under it.

  One Barrow Skeleton rises within 30 ft, and one more for every 3 points of Dark-Soul. They fight for you from your
  side’s next turn. Sustained for 1 AP a turn. Tithe 3. Profane: it needs Dark-Soul.

  _Starter spell, not from the rulebook._
discipline: devotion
tn: 10
ap: 3
tithe: 3
sustained: true
upkeep: 1
tags: profane
target: self
range: 30
results:
  - { do: summon, what: Barrow Skeleton, value: 1 + @skills.darkSoul / 3 }
