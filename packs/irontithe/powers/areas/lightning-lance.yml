name: Lightning Lance
type: ability
icon: lightning-arc
description: |
  At its best in a corridor.

  _Our own power, not from the rulebook._
abilities:
  - text: Once an encounter, everyone in a 40 ft line takes 2d10 magical damage. Agility TN 7 halves it. Those who fail
      also gain 1 Stunned.
    ap: 2
    uses: 1
    per: encounter
    test: resist
    defence: agility
    tn: 7
    tags: lightning
    target: chosen
    area: 40
    shape: line
    resist: half
    damage: 2d10
    magical: true
    results:
      - { do: condition, what: stunned }
