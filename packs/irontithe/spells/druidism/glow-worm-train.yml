name: Glow-Worm Train
type: spell
icon: fairy-wand
description: |
  They climb out of the verge and ride on your hems.

  You and your allies within 15 ft each shed light for 10 ft, until your next long rest.

  _Starter spell, not from the rulebook._
discipline: druidism
tn: 5
target: allies
area: 15
light: 10
until: rest
