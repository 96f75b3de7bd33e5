name: Hornet Spear
type: spell
icon: wasp-sting
description: |
  The whole nest, flying in single file.

  One target within 50 ft takes 2d10 + your Awareness in damage, and has −1 To-Hit for 1 turn. Agility halves the
  damage and avoids the rest.

  _Starter spell, not from the rulebook._
discipline: druidism
tn: 9
range: 50
defence: agility
resist: half
damage: 2d10 + @awareness
turns: 1
modifiers:
  - { stat: toHit, value: -1 }
