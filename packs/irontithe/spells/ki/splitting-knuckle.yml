name: Splitting Knuckle
type: spell
icon: punch-blast
description: |
  Find the grain, as with firewood.

  One target that you touch takes 2d10 + your Physique in damage, and has −2 physical Mitigation for 1 turn. Agility
  halves the damage and avoids the rest.

  _Starter spell, not from the rulebook._
discipline: ki
tn: 9
range: 5
defence: agility
resist: half
damage: 2d10 + @physique
turns: 1
modifiers:
  - { stat: mitigation, value: -2, when: physical }
