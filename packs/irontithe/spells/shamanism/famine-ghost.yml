name: Famine Ghost
type: spell
icon: spectre
description: |
  It died in a lean winter, and it remembers to share.

  One target within 30 ft takes 3d10 + your Willpower in damage, and you regain a fifth of the Wounds that it loses.
  Willpower halves the damage and leaves you nothing.

  _Starter spell, not from the rulebook._
discipline: shamanism
tn: 12
range: 30
defence: willpower
resist: half
damage: 3d10 + @willpower
results:
  - { do: drain, value: 20 }
