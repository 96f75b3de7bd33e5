name: Least of These
type: spell
icon: hiking
description: |
  Saints go about as beggars, because nobody looks twice at one.

  You and your allies within 15 ft pass for poor pilgrims, with +3 on Disguise tests and −3 on Authority and
  Intimidation tests. Sustained for 1 AP a turn.

  _Starter spell, not from the rulebook._
discipline: devotion
tn: 8
ap: 2
sustained: true
upkeep: 1
target: allies
area: 15
modifiers:
  - { stat: test, value: 3, when: disguise }
  - { stat: test, value: -3, when: authority|intimidation }
