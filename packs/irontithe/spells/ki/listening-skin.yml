name: Listening Skin
type: spell
icon: blindfold
description: |
  Everything that breathes pushes the air.

  For the encounter you see 15 ft in the dark, and can target those who are Hidden.

  _Starter spell, not from the rulebook._
discipline: ki
tn: 8
target: self
darkvision: 15
grants: sees-hidden
until: encounter
