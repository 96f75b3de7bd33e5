name: Bid the Dead
type: spell
icon: crowned-skull
description: |
  They were only waiting to be told.

  One mindless Undead within 40 ft is Dominated: you tell the GM what it does. Willpower negates it. A control effect.
  Sustained for 1 AP a turn. Profane: it needs Dark-Soul.

  _Starter spell, not from the rulebook._
discipline: devotion
tn: 9
ap: 2
sustained: true
upkeep: 1
tags: profane
range: 40
only: other:undead other:mindless
defence: willpower
resist: negate
control: true
results:
  - { do: condition, what: dominated }
