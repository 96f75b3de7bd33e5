name: Burning Wheel
type: creature
icon: cartwheel
tint: "#7a6220"
description: |
  A wheel within a wheel, with eyes all round the rim. None of them blinks.

  _Our own creature, not from the rulebook._
gmNotes: It rolls through ranks, and nothing hides from it or gets behind it. Do not stand in a row.
tier: standard
strength: 700
size: large
traits: [celestial]
wounds: 75
ap: 3
defense: 9
mitigation: 3
movement: 45
immunities: [disease, fear, prone, blinded]
items:
  - name: Rim
    type: ability
    icon: spinning-blades
    abilities:
      - text: +6 To-Hit, 1d10 + 10 magical damage.
        test: attack
        tags: holy
        target: chosen
        ap: 1
        bonus: 6
        damage: 1d10 + 10
        magical: true
  - name: Roll Through
    type: ability
    icon: fire-dash
    abilities:
      - text: Once a turn, everyone in a 30 ft line takes 2d10 + 8 magical damage. Agility TN 9 halves it.
        ap: 2
        uses: 1
        per: turn
        test: resist
        defence: agility
        tn: 9
        tags: holy move
        target: chosen
        area: 30
        shape: line
        resist: half
        damage: 2d10 + 8
        magical: true
  - name: Full of Eyes
    type: ability
    icon: all-seeing-eye
    abilities:
      - text: It lights 20 ft, and can target the Hidden. Surrounding it earns no Backstab.
        moment: passive
        grants: sees-hidden unflankable
        light: 20
  - powers/dark-sight
