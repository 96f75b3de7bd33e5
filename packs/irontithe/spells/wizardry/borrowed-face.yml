name: Borrowed Face
type: spell
icon: double-face-mask
description: |
  A face is only angles. These ones belong to someone else.

  You look like another person of your size, with Advantage and +3 on Disguise tests. Sustained for 1 AP a turn.

  _Starter spell, not from the rulebook._
discipline: wizardry
tn: 7
ap: 2
sustained: true
upkeep: 1
target: self
modifiers:
  - { stat: test, edge: advantage, when: disguise }
  - { stat: test, value: 3, when: disguise }
