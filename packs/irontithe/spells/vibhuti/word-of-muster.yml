name: Word of Muster
type: spell
icon: scarab-beetle
description: |
  The old engines left their smallest servants everywhere, still listening.

  Three Vraxxal Mites appear within 20 ft, and fight for you from your side’s next turn. Sustained for 1 AP a turn.

  _Starter spell, not from the rulebook._
discipline: vibhuti
tn: 12
ap: 3
sustained: true
upkeep: 1
target: self
range: 20
results:
  - { do: summon, what: Vraxxal Mite, value: 3 }
