name: Tiger Descends
type: spell
icon: tiger-head
description: |
  One paw for each of them.

  Up to two targets that you touch take 3d10 + your Physique in damage. Agility halves it.

  _Starter spell, not from the rulebook._
discipline: ki
tn: 12
count: 2
range: 5
defence: agility
resist: half
damage: 3d10 + @physique
