name: Nobody’s Gait
type: spell
icon: cloak-dagger
description: |
  Drop the shoulders, shorten the stride, and be a man who carries things.

  You have +3 on Disguise and Stealth tests, and 10 ft less movement. Sustained for 1 AP a turn.

  _Starter spell, not from the rulebook._
discipline: ki
tn: 7
sustained: true
upkeep: 1
target: self
modifiers:
  - { stat: test, value: 3, when: disguise|stealth }
  - { stat: movement, value: -10 }
