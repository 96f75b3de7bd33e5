name: Rockfall
type: trap
icon: falling-rocks
description: |
  One prop holds up the roof, and a wire is tied to the prop.

  _Starter trap, not from the rulebook._
notice: 8
disarm: 9
abilities:
  - text: Everyone within 10 ft takes 2d10 damage. Agility TN 8 halves it.
    target: everyone
    area: 10
    test: resist
    tn: "8"
    defence: agility
    resist: half
    damage: 2d10
