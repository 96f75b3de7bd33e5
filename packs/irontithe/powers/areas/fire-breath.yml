name: Fire Breath
type: ability
icon: dragon-breath
description: |
  Makes the party spread out.

  _Our own power, not from the rulebook._
abilities:
  - text: Once an encounter, everyone in a 20 ft cone takes 2d10 magical damage. Agility TN 7 halves it.
    ap: 2
    uses: 1
    per: encounter
    test: resist
    defence: agility
    tn: 7
    tags: fire
    target: chosen
    area: 20
    shape: cone
    resist: half
    damage: 2d10
    magical: true
