name: Word of the Threshold
type: spell
icon: magic-gate
description: |
  Every door has it by heart.

  The ground within 10 ft of you is barred for 3 turns. Enemies who are on it, enter it or start a turn on it are
  pushed 15 ft away from you, at most once a turn. Physique negates it.

  _Starter spell, not from the rulebook._
discipline: vibhuti
tn: 11
ap: 2
target: enemies
area: 10
zone: true
defence: physique
resist: negate
turns: 3
results:
  - { do: push, value: 15 }
