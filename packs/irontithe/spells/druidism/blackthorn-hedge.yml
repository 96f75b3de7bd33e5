name: Blackthorn Hedge
type: spell
icon: thorny-vine
description: |
  Twenty years of neglect, in a breath.

  Thorns fill a 30 ft line for 3 turns. Anyone who is in it, enters it or starts a turn in it takes 1d10 + 3 damage,
  at most once a turn, and has 15 ft less movement while inside. Agility negates it.

  _Starter spell, not from the rulebook._
discipline: druidism
tn: 9
ap: 2
area: 30
shape: line
zone: true
defence: agility
resist: negate
damage: 1d10 + 3
turns: 3
modifiers:
  - { stat: movement, value: -15 }
