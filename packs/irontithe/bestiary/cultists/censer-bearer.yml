name: Censer Bearer
type: creature
icon: smoking-orb
tint: "#5a1f3a"
description: |
  What burns in it was baptised.

  _Our own creature, not from the rulebook._
gmNotes:
  She lays smoke across the way in and waits behind it. The cult has no more liking for it than the party has, so push
  them in.
tier: standard
strength: 300
traits: [cultist]
wounds: 65
ap: 3
defense: 7
mitigation: 2
coin: 15
items:
  - name: Swung Censer
    type: ability
    icon: flail
    abilities:
      - text: +4 To-Hit, reach 10 ft, 1d10 + 9 damage.
        test: attack
        tags: weapon
        target: chosen
        ap: 1
        bonus: 4
        damage: 1d10 + 9
        range: 10
  - name: Choking Smoke
    type: ability
    icon: smoke-bomb
    abilities:
      - text:
          Once an encounter, everyone within 10 ft of a point up to 30 ft away takes 1d10 + 7 magical damage. Physique
          TN 8 halves it. Those who fail also have −2 To-Hit while inside. The area stays for 3 turns.
        ap: 2
        uses: 1
        per: encounter
        test: resist
        defence: physique
        tn: 8
        target: chosen
        range: 30
        area: 10
        modifiers:
          - { stat: toHit, value: -2 }
        turns: 3
        resist: half
        damage: 1d10 + 7
        magical: true
        zone: true
