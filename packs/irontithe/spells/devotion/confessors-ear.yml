name: Confessor’s Ear
type: spell
icon: human-ear
description: |
  A lie has a crack in it, like a bad bell.

  Your next Insight test has Advantage and +3.

  _Starter spell, not from the rulebook._
discipline: devotion
tn: 6
target: self
until: used
modifiers:
  - { stat: test, edge: advantage, when: insight }
  - { stat: test, value: 3, when: insight }
