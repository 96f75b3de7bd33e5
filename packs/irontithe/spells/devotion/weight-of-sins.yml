name: Weight of Sins
type: spell
icon: weight-crush
description: |
  Everything that they have done, handed back at once.

  One target within 40 ft takes 3d10 + your Charisma in damage, and its attacks deal −2 damage for 1 turn. Willpower
  halves the damage and avoids the rest.

  _Starter spell, not from the rulebook._
discipline: devotion
tn: 12
tags: holy
range: 40
defence: willpower
resist: half
damage: 3d10 + @charisma
turns: 1
modifiers:
  - { stat: damage, value: -2, when: attack }
