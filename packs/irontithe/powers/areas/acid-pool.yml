name: Acid Pool
type: ability
icon: acid-blob
description: |
  Moves the party off ground that it wants to hold.

  _Our own power, not from the rulebook._
abilities:
  - text: Once an encounter, everyone within 5 ft of a point up to 30 ft away takes 1d10 magical damage. Agility TN 7
      halves it. The area stays for 3 turns.
    ap: 1
    uses: 1
    per: encounter
    test: resist
    defence: agility
    tn: 7
    tags: acid
    target: chosen
    range: 30
    area: 5
    resist: half
    damage: 1d10
    magical: true
    zone: true
    turns: 3
