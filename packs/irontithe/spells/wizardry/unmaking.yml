name: Unmaking
type: spell
icon: implosion
description: |
  A proof, in nine steps, that the target was never there.

  One target within 100 ft takes 12d10 + your Intellect in damage that ignores all Mitigation. Willpower halves it.
  Tithe 5.

  _Starter spell, not from the rulebook._
discipline: wizardry
tn: 16
ap: 3
tithe: 5
range: 100
defence: willpower
resist: half
damage: 12d10 + @intellect
bypass: all
