name: Coffer Maw
type: creature
icon: mimic-chest
tint: "#55265e"
description: |
  The coins are real. It keeps them as an angler keeps worms.

  _Our own creature, not from the rulebook._
gmNotes:
  Place it as treasure. Its tongue fetches one victim, and it chews until they tear free. It can hardly follow those
  who run.
tier: elite
strength: 300
traits: [chaos-beast]
wounds: 100
ap: 4
defense: 6
mitigation: 4
initiative: 4
movement: 10
coin: 150
items:
  - name: Lid
    type: ability
    icon: sharp-lips
    abilities:
      - text: +5 To-Hit, 1d10 + 7 damage.
        test: attack
        target: chosen
        ap: 1
        bonus: 5
        damage: 1d10 + 7
      - name: Glue
        text: "Its first attack each turn, if it hits: Physique TN 8, or be Grappled."
        moment: rider
        uses: 1
        per: turn
        test: resist
        defence: physique
        tn: 8
        results:
          - { do: condition, what: grappled }
  - name: Tongue
    type: ability
    icon: tongue
    abilities:
      - text: "Once a turn, one target within 25 ft: Agility TN 8, or be pulled 20 ft."
        ap: 1
        uses: 1
        per: turn
        test: resist
        defence: agility
        tn: 8
        target: chosen
        range: 25
        results:
          - { do: push, value: -20 }
  - name: Chew
    type: ability
    icon: gluttonous-smile
    abilities:
      - text: +1d10 damage against a target that is Grappled.
        moment: passive
        modifiers:
          - { stat: damage, value: 1d10, when: other:grappled }
  - powers/dark-sight
