name: Stone-Eye Cockerel
type: creature
icon: rooster
tint: "#55265e"
description: |
  Hatched by a toad, in a yard now full of very lifelike statues.

  _Starter creature, not from the rulebook._
gmNotes: It stares down the best fighter and pecks at them while they are stiff. The stiffness passes by itself.
tier: standard
traits: [chaos-beast]
wounds: 33
ap: 3
defense: 8
mitigation: 2
initiative: 2
items:
  - name: Beak
    type: ability
    icon: bird-claw
    abilities:
      - text: +3 To-Hit, 1d10 + 2 damage.
        test: attack
        target: chosen
        ap: 1
        bonus: 3
        damage: 1d10 + 2
  - name: Flint Stare
    type: ability
    icon: beast-eye
    abilities:
      - text:
          "Once a turn, one target within 30 ft that is not Blinded: Physique TN 6 or be Frozen for 1 turn. A control
          effect."
        ap: 2
        uses: 1
        per: turn
        target: chosen
        range: 30
        only: "!other:blinded"
        test: resist
        defence: physique
        tn: 6
        results:
          - { do: condition, what: frozen, turns: 1 }
        control: true
  - powers/dark-sight
