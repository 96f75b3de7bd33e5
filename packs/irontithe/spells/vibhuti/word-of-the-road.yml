name: Word of the Road
type: spell
icon: trail
description: |
  Distance is an agreement. You withdraw from it.

  You and your allies within 15 ft gain 20 ft of movement for 1 turn.

  _Starter spell, not from the rulebook._
discipline: vibhuti
tn: 9
target: allies
area: 15
turns: 1
modifiers:
  - { stat: movement, value: 20 }
