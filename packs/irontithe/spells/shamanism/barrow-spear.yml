name: Barrow Spear
type: spell
icon: stone-spear
description: |
  It was buried with its owner, who still has a good arm.

  One target within 50 ft takes 2d10 + your Willpower in damage, and has −1 to resist spells for 1 turn. Willpower
  halves the damage and avoids the rest.

  _Starter spell, not from the rulebook._
discipline: shamanism
tn: 9
range: 50
defence: willpower
resist: half
damage: 2d10 + @willpower
turns: 1
modifiers:
  - { stat: test, value: -1, when: resist spell }
