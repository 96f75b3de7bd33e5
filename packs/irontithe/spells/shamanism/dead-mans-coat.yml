name: Dead Man’s Coat
type: spell
icon: hood
description: |
  He has no more use for his walk, his voice or his debts.

  One target that you touch wears the likeness of someone dead, with +4 on Disguise and +2 on Deception tests.
  Sustained for 1 AP a turn. Tithe 1.

  _Starter spell, not from the rulebook._
discipline: shamanism
tn: 8
ap: 2
tithe: 1
sustained: true
upkeep: 1
range: 5
modifiers:
  - { stat: test, value: 4, when: disguise }
  - { stat: test, value: 2, when: deception }
