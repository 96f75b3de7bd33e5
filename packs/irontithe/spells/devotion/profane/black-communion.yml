name: Black Communion
type: spell
icon: bleeding-heart
description: |
  Take, drink. It was not offered.

  One target within 30 ft, not an Undead one, takes 1d10 + twice your Dark-Soul points in damage, and you regain half
  the Wounds that it loses. Willpower halves the damage and leaves you nothing. Profane: it needs Dark-Soul.

  _Starter spell, not from the rulebook._
discipline: devotion
tn: 7
tags: profane
range: 30
only: "!other:undead"
defence: willpower
resist: half
damage: 1d10 + @skills.darkSoul * 2
results:
  - { do: drain, value: 50 }
