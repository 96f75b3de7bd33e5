name: Folded Road
type: spell
icon: magic-portal
description: |
  Two ends of the floor, pinched together for as long as a stride.

  One target within 30 ft gains 40 ft of movement for 1 turn.

  _Starter spell, not from the rulebook._
discipline: wizardry
tn: 9
range: 30
turns: 1
modifiers:
  - { stat: movement, value: 40 }
