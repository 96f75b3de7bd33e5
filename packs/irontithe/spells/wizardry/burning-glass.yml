name: Burning Glass
type: spell
icon: ringed-beam
description: |
  A whole afternoon of sun, passed through one pinhole.

  Everyone in a 60 ft line takes 5d10 + your Intellect in damage. Agility halves it.

  _Starter spell, not from the rulebook._
discipline: wizardry
tn: 13
ap: 2
tags: fire
area: 60
shape: line
defence: agility
resist: half
damage: 5d10 + @intellect
