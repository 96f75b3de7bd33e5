name: Shattered Lens
type: spell
icon: shattered-glass
description: |
  You grind the air to a lens, and break it in their face.

  One target within 60 ft takes 3d10 + your Intellect in damage, and has −1 Defense for 1 turn. Agility halves the
  damage and avoids the rest.

  _Starter spell, not from the rulebook._
discipline: wizardry
tn: 12
range: 60
defence: agility
resist: half
damage: 3d10 + @intellect
turns: 1
modifiers:
  - { stat: defense, value: -1 }
