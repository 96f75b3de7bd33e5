name: Quicksilver Needle
type: spell
icon: needle-drill
description: |
  A bead of mercury, told very exactly where to be.

  One target within 60 ft takes 2d10 + your Intellect in damage. Agility halves it.

  _Starter spell, not from the rulebook._
discipline: wizardry
tn: 9
range: 60
defence: agility
resist: half
damage: 2d10 + @intellect
