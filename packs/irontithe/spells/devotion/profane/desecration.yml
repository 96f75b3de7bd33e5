name: Desecration
type: spell
icon: tombstone
description: |
  The rite of blessing, from the last word to the first.

  The ground within 15 ft of a point up to 40 ft away is fouled for 3 turns. Enemies on it lose Wounds equal to your
  Dark-Soul points as their turns start, and healing restores 10 fewer to them. It cannot be resisted. Tithe 2.
  Profane: it needs Dark-Soul.

  _Starter spell, not from the rulebook._
discipline: devotion
tn: 12
ap: 2
tithe: 2
tags: profane hostile
target: enemies
range: 40
area: 15
zone: true
turns: 3
modifiers:
  - { stat: wither, value: "@skills.darkSoul" }
  - { stat: healed, value: -10 }
