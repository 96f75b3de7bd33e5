name: Skull Fence
type: spell
icon: skull-staff
description: |
  Each stake has a watcher on it, and none of them blinks.

  The ground within 20 ft of you is watched until your next long rest. Enemies who are on it, enter it or start a turn
  on it are Shaken for 1 turn. Resolve negates it. Tithe 2.

  _Starter spell, not from the rulebook._
discipline: shamanism
tn: 10
ap: 3
tithe: 2
tags: fear
target: enemies
area: 20
zone: true
defence: resolve
resist: negate
until: rest
results:
  - { do: condition, what: shaken, turns: 1 }
