name: Chalk Circle
type: spell
icon: pentacle
description: |
  It must be closed, and nobody must scuff it.

  You draw a circle of 10 ft around you, which stays for the encounter. You and your allies have +3 magical Mitigation
  while inside.

  _Starter spell, not from the rulebook._
discipline: wizardry
tn: 10
ap: 2
target: allies
area: 10
zone: true
until: encounter
modifiers:
  - { stat: mitigation, value: 3, when: magical }
