name: Scholar’s Lamp
type: spell
icon: light-bulb
description: |
  The first thing that is taught, because the library forbids candles.

  One target that you touch sheds light for 30 ft, until its next long rest.

  _Starter spell, not from the rulebook._
discipline: wizardry
tn: 5
range: 5
light: 30
until: rest
