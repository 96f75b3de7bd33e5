name: Pilgrim’s Lantern
type: spell
icon: lantern-flame
description: |
  It shows the next step, and no more is promised.

  One target that you touch sheds light for 20 ft and has +1 to resist fear, until its next long rest.

  _Starter spell, not from the rulebook._
discipline: devotion
tn: 5
range: 5
light: 20
until: rest
modifiers:
  - { stat: test, value: 1, when: resist fear }
