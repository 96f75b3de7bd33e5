name: Summons in Due Form
type: spell
icon: imp
description: |
  They come because the paperwork is in order, and they resent it.

  Two Soot Imps appear within 30 ft, and fight for you from your side’s next turn. Sustained for 1 AP a turn. Tithe 1.

  _Starter spell, not from the rulebook._
discipline: wizardry
tn: 11
ap: 3
tithe: 1
sustained: true
upkeep: 1
target: self
range: 30
results:
  - { do: summon, what: Soot Imp, value: 2 }
