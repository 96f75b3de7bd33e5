name: Ask the Bones
type: spell
icon: crossed-bones
description: |
  They have been everywhere, and will say so for a little blood.

  Your next Knowledge, Navigation or Tracker test has +5. Tithe 1.

  _Starter spell, not from the rulebook._
discipline: shamanism
tn: 6
ap: 2
tithe: 1
target: self
until: used
modifiers:
  - { stat: test, value: 5, when: knowledge|navigation|tracker }
