name: Blackfly Cloud
type: spell
icon: fly
description: |
  They come for the eyes, and stay for the rest.

  Everyone within 10 ft of a point up to 60 ft away has −1 To-Hit, and loses 1d10 Wounds as each of their turns
  starts. Physique negates it. The cloud stays where it is put, and settles on whoever enters. Sustained for 1 AP a
  turn.

  _Starter spell, not from the rulebook._
discipline: druidism
tn: 12
ap: 2
sustained: true
upkeep: 1
range: 60
area: 10
zone: true
defence: physique
resist: negate
modifiers:
  - { stat: wither, value: 1d10 }
  - { stat: toHit, value: -1 }
