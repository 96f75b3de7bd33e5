name: Borne Up
type: spell
icon: walking-boot
description: |
  Other hands take the weight, and the stones of the road are spared you.

  One target that you touch gains 10 ft of movement and halves falling damage, until its next long rest.

  _Starter spell, not from the rulebook._
discipline: devotion
tn: 9
ap: 2
range: 5
until: rest
modifiers:
  - { stat: movement, value: 10 }
  - { stat: halve, value: 1, when: falling }
