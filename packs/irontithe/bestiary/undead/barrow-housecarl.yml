name: Barrow Housecarl
type: creature
icon: viking-head
tint: "#3c4a47"
description: |
  He swore to stand beside his lord, and nobody said for how long.

  _Our own creature, not from the rulebook._
gmNotes: In a line they cover one another. Break the line with a push or a pull, and they are only old bones.
tier: minion
strength: 700
traits: [undead, mindless, armoured]
wounds: 39
ap: 3
defense: 8
mitigation: 2
movement: 25
coin: 10
immunities: [poison, lesserPoison, greaterPoison, disease, bleeding, fear, compulsion]
items:
  - name: Bearded Axe
    type: ability
    icon: battle-axe
    abilities:
      - text: +5 To-Hit, 1d10 + 6 damage.
        test: attack
        tags: weapon
        target: chosen
        ap: 1
        bonus: 5
        damage: 1d10 + 6
  - name: Shield Wall
    type: ability
    icon: viking-shield
    abilities:
      - text: Allies that start their turn within 5 ft have +2 Mitigation for 1 turn.
        moment: aura
        target: allies
        area: 5
        only: "!other:self"
        modifiers:
          - { stat: mitigation, value: 2 }
        turns: 1
  - powers/dark-sight
