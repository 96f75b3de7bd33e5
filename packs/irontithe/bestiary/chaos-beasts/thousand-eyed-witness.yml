name: Thousand-Eyed Witness
type: creature
icon: surrounded-eye
tint: "#55265e"
description: |
  It saw what was there before, and wants to show you.

  _Our own creature, not from the rulebook._
gmNotes: Everything in front of it suffers, and its mere nearness blinds. Fight it from cover and from beyond 10 ft.
tier: elite
strength: 1200
size: large
traits: [chaos-beast]
wounds: 185
ap: 4
defense: 9
mitigation: 3
movement: 20
immunities: [prone]
items:
  - name: Glance
    type: ability
    icon: laser-sparks
    abilities:
      - text: +8 To-Hit within 60 ft, 1d10 + 15 magical damage.
        test: attack
        target: chosen
        ap: 1
        bonus: 8
        damage: 1d10 + 15
        range: 60
        magical: true
  - name: The Whole Truth
    type: ability
    icon: eye-shield
    abilities:
      - text: Once a turn, everyone in a 30 ft cone takes 2d10 + 15 magical damage. Resolve TN 10 halves it. Those who
          fail also gain 1 Stunned.
        ap: 2
        uses: 1
        per: turn
        test: resist
        defence: resolve
        tn: 10
        target: chosen
        area: 30
        shape: cone
        resist: half
        damage: 2d10 + 15
        magical: true
        results:
          - { do: condition, what: stunned }
  - name: Too Much to See
    type: ability
    icon: sight-disabled
    abilities:
      - text: "Each enemy that starts its turn within 10 ft: Resolve TN 7, or be Blinded for 1 turn."
        moment: aura
        test: resist
        defence: resolve
        tn: 7
        target: enemies
        area: 10
        results:
          - { do: condition, what: blinded, turns: 1 }
  - name: Lidless
    type: ability
    icon: all-seeing-eye
    abilities:
      - text: It sees 120 ft in the dark, and can target the Hidden.
        moment: passive
        grants: sees-hidden
        darkvision: 120
