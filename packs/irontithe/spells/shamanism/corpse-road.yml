name: Corpse Road
type: spell
icon: coffin
description: |
  It runs straight from every door to the churchyard, and the dead keep it clear.

  For 3 turns you and your allies within 15 ft gain 15 ft of movement, and cannot become Pinned. Tithe 1.

  _Starter spell, not from the rulebook._
discipline: shamanism
tn: 9
ap: 2
tithe: 1
target: allies
area: 15
turns: 3
modifiers:
  - { stat: movement, value: 15 }
  - { stat: immune, value: 1, when: pinned }
