name: Surveyor’s Eye
type: spell
icon: magnifying-glass
description: |
  You measure the room, and notice what does not add up.

  You can target those who are Hidden, and have +3 to notice and disarm traps. Sustained for 1 AP a turn.

  _Starter spell, not from the rulebook._
discipline: wizardry
tn: 8
sustained: true
upkeep: 1
target: self
grants: sees-hidden
modifiers:
  - { stat: test, value: 3, when: trap }
