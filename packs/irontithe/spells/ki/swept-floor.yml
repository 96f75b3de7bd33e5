name: Swept Floor
type: spell
icon: meditation
description: |
  You pace the circle once, and know every inch of it.

  The ground within 10 ft of you is yours for 3 turns. While on it, you and your allies have +2 Defense against melee
  attacks.

  _Starter spell, not from the rulebook._
discipline: ki
tn: 10
ap: 2
target: allies
area: 10
zone: true
turns: 3
modifiers:
  - { stat: defense, value: 2, when: melee }
