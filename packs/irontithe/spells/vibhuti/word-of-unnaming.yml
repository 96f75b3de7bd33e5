name: Word of Unnaming
type: spell
icon: uncertainty
description: |
  You say someone’s name backward into your hand, and keep it there.

  Nobody can place the face of one target that you touch. It has +5 on its next Disguise or Deception test.

  _Starter spell, not from the rulebook._
discipline: vibhuti
tn: 7
range: 5
until: used
modifiers:
  - { stat: test, value: 5, when: disguise|deception }
