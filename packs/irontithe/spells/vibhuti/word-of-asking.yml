name: Word of Asking
type: spell
icon: sound-on
description: |
  Everything that has a name answers to it, a little.

  For 2 turns you and your allies within 20 ft can target those who are Hidden.

  _Starter spell, not from the rulebook._
discipline: vibhuti
tn: 8
target: allies
area: 20
grants: sees-hidden
turns: 2
