name: Brand of Dawn
type: spell
icon: sunrise
description: |
  The mark goes on shining after the smoke has cleared.

  One target within 40 ft takes 2d10 + your Charisma in damage, and sheds light for 10 ft for 2 turns. Willpower
  halves the damage and avoids the light.

  _Starter spell, not from the rulebook._
discipline: devotion
tn: 9
tags: holy
range: 40
defence: willpower
resist: half
damage: 2d10 + @charisma
light: 10
turns: 2
