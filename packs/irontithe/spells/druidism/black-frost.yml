name: Black Frost
type: spell
icon: frozen-orb
description: |
  The kind that comes in May, and kills the orchard at the root.

  One target within 50 ft takes 3d10 + your Awareness in damage, and healing restores 5 fewer Wounds to it for 2
  turns. Physique halves the damage and avoids the rest.

  _Starter spell, not from the rulebook._
discipline: druidism
tn: 12
tags: cold
range: 50
defence: physique
resist: half
damage: 3d10 + @awareness
turns: 2
modifiers:
  - { stat: healed, value: -5 }
