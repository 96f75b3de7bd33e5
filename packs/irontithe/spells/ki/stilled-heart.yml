name: Stilled Heart
type: spell
icon: heart-stake
description: |
  You lay a hand on the breastplate and ask what is under it to rest.

  One target that you touch takes 10d10 + your Physique in damage that ignores all Mitigation, and gains 2 Exhausted
  for 3 turns. Physique halves the damage and avoids the rest. Tithe 4.

  _Starter spell, not from the rulebook._
discipline: ki
tn: 16
ap: 3
tithe: 4
range: 5
defence: physique
resist: half
damage: 10d10 + @physique
bypass: all
results:
  - { do: condition, what: exhausted, value: 2, turns: 3 }
