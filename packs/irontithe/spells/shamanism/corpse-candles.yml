name: Corpse Candles
type: spell
icon: candle-skull
description: |
  A small blue flame, over each head that will be wanting one.

  Enemies within 15 ft of a point up to 50 ft away shed light for 10 ft and have −5 on Stealth tests, for 3 turns. It
  cannot be resisted.

  _Starter spell, not from the rulebook._
discipline: shamanism
tn: 7
tags: hostile
target: enemies
range: 50
area: 15
light: 10
turns: 3
modifiers:
  - { stat: test, value: -5, when: stealth }
