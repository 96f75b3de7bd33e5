name: Deer Paths
type: spell
icon: deer-track
description: |
  There was always a way through. It was not made for you.

  You and your allies within 30 ft gain 10 ft of movement, and +2 on Climbing, Swimming and Navigation tests.
  Sustained for 1 AP a turn.

  _Starter spell, not from the rulebook._
discipline: druidism
tn: 8
ap: 2
sustained: true
upkeep: 1
target: allies
area: 30
modifiers:
  - { stat: movement, value: 10 }
  - { stat: test, value: 2, when: climbing|swimming|navigation }
