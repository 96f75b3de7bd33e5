name: Word of Discord
type: spell
icon: screaming
description: |
  Two notes that cannot share a skull.

  One target within 40 ft takes 3d10 + your Willpower in damage, and has −2 To-Cast for 1 turn. Willpower halves the
  damage and avoids the rest.

  _Starter spell, not from the rulebook._
discipline: vibhuti
tn: 12
range: 40
defence: willpower
resist: half
damage: 3d10 + @willpower
turns: 1
modifiers:
  - { stat: toCast, value: -2 }
