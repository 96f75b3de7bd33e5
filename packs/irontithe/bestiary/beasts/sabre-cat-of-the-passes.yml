name: Sabre Cat of the Passes
type: creature
icon: saber-toothed-cat-head
tint: "#4a4a26"
description: |
  The guides charge by the head, and count again at the top.

  _Our own creature, not from the rulebook._
gmNotes: It is murderous against someone who is down, and springs at the last in the line. Stand up before anything else.
tier: standard
strength: 1200
temper: weakest
size: large
traits: [beast]
wounds: 120
ap: 3
defense: 10
mitigation: 1
initiative: 4
movement: 50
items:
  - name: Sabres
    type: ability
    icon: saber-tooth
    abilities:
      - text: +7 To-Hit, 1d10 + 13 damage.
        test: attack
        target: chosen
        ap: 1
        bonus: 7
        damage: 1d10 + 13
  - name: Spring
    type: ability
    icon: feline
    abilities:
      - text: "Once a turn, one target within 10 ft: Agility TN 10, or fall Prone."
        ap: 1
        uses: 1
        per: turn
        test: resist
        defence: agility
        tn: 10
        tags: move
        target: chosen
        range: 10
        results:
          - { do: condition, what: prone }
  - name: Throat
    type: ability
    icon: neck-bite
    abilities:
      - text: +1d10 damage against a target that is Prone.
        moment: passive
        modifiers:
          - { stat: damage, value: 1d10, when: other:prone }
  - name: Night Eyes
    type: ability
    icon: beast-eye
    abilities:
      - text: It sees 60 ft in the dark, and can target the Hidden.
        moment: passive
        grants: sees-hidden
        darkvision: 60
