name: Unction of Ash
type: spell
icon: burning-skull
description: |
  The thumb leaves a mark that does not wash off.

  For 3 turns one target that you touch adds your Dark-Soul points to the damage of its attacks, and loses 2 Wounds as
  each of its turns starts. Profane: it needs Dark-Soul.

  _Starter spell, not from the rulebook._
discipline: devotion
tn: 8
tags: profane
range: 5
turns: 3
modifiers:
  - { stat: damage, value: "@skills.darkSoul", when: attack }
  - { stat: wither, value: 2 }
