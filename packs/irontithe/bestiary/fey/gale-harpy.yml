name: Gale Harpy
type: creature
icon: harpy
tint: "#27553a"
description: |
  She nests on the cliff road, above a great many boots.

  _Our own creature, not from the rulebook._
gmNotes: She is only a nuisance on level ground. Meet her on a ledge, a roof or a bridge.
tier: standard
strength: 300
temper: skirmish
traits: [fey, flying]
wounds: 60
ap: 3
defense: 9
mitigation: 1
initiative: 3
movement: 50
coin: 12
items:
  - name: Talons
    type: ability
    icon: bird-claw
    abilities:
      - text: +4 To-Hit, 1d10 + 10 damage.
        test: attack
        target: chosen
        ap: 1
        bonus: 4
        damage: 1d10 + 10
  - name: Buffet
    type: ability
    icon: wind-slap
    abilities:
      - text: "Once a turn, everyone in a 15 ft cone: Physique TN 8, or be pushed 15 ft."
        ap: 1
        uses: 1
        per: turn
        test: resist
        defence: physique
        tn: 8
        target: chosen
        area: 15
        shape: cone
        results:
          - { do: push, value: 15 }
  - powers/dark-sight
