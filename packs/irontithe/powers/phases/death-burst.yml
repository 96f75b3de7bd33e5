name: Death Burst
type: ability
icon: bright-explosion
description: |
  Warn the players with a glow or a swelling.

  _Our own power, not from the rulebook._
abilities:
  - text: As it falls, everyone else within 10 ft takes 2d10 magical damage. Agility TN 7 halves it.
    moment: felled
    test: resist
    defence: agility
    tn: 7
    target: everyone
    area: 10
    resist: half
    damage: 2d10
    magical: true
