name: Hound’s Nose
type: spell
icon: sniffing-dog
description: |
  Yesterday is still here, close to the ground.

  You have +3 on Tracker and Acute Senses tests. Sustained for 1 AP a turn.

  _Starter spell, not from the rulebook._
discipline: druidism
tn: 7
sustained: true
upkeep: 1
target: self
modifiers:
  - { stat: test, value: 3, when: tracker|acute-senses }
