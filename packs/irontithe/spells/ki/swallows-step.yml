name: Swallow’s Step
type: spell
icon: swallow
description: |
  Weight is a habit.

  For 3 turns you gain 15 ft of movement, and Advantage on Climbing, Athletics and Acrobatics tests.

  _Starter spell, not from the rulebook._
discipline: ki
tn: 6
target: self
turns: 3
modifiers:
  - { stat: movement, value: 15 }
  - { stat: test, edge: advantage, when: climbing|athletics|acrobatics }
