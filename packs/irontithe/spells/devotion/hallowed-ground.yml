name: Hallowed Ground
type: spell
icon: church
description: |
  Wherever you kneel is a chapel.

  The ground within 15 ft of you is hallowed for 3 turns. Evil enemies who are on it, enter it or start a turn on it
  take 1d10 + your Charisma in damage, at most once a turn. Willpower halves it.

  _Starter spell, not from the rulebook._
discipline: devotion
tn: 10
ap: 2
tags: holy
target: enemies
area: 15
zone: true
only: other:evil
defence: willpower
resist: half
damage: 1d10 + @charisma
turns: 3
