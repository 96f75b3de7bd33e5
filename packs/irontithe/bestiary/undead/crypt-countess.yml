name: Crypt Countess
type: creature
icon: female-vampire
tint: "#3c4a47"
description: |
  Her portrait in the hall is two centuries old, and does not flatter her.

  _Starter creature, not from the rulebook._
gmNotes: She charms the strongest arm, and then feeds on its owner while the rest hesitate. At a quarter of her Wounds
  she leaves, and holds the grudge.
tier: elite
temper: weakest
traits: [undead]
wounds: 55
ap: 4
defense: 8
coin: 120
mitigation: 2
initiative: 3
movement: 40
immunities: [poison, lesserPoison, greaterPoison, disease]
items:
  - name: Talons
    type: ability
    icon: claw
    abilities:
      - text: +4 To-Hit, 1d10 + 3 damage.
        test: attack
        target: chosen
        ap: 1
        bonus: 4
        damage: 1d10 + 3
  - name: Red Kiss
    type: ability
    icon: bleeding-heart
    abilities:
      - text: +4 To-Hit, 2d10 + 2 damage. She regains all the Wounds that it deals.
        test: attack
        target: chosen
        ap: 2
        bonus: 4
        damage: 2d10 + 2
        results:
          - { do: drain }
  - name: Beckon
    type: ability
    icon: beveled-star
    abilities:
      - text: "Once a turn, one target within 30 ft: Resolve TN 7, or be pulled 15 ft and Charmed for 1 turn. A control
          effect."
        ap: 1
        uses: 1
        per: turn
        target: chosen
        range: 30
        test: resist
        defence: resolve
        tn: 7
        tags: compulsion
        results:
          - { do: push, value: -15 }
          - { do: condition, what: charmed, turns: 1 }
        control: true
  - powers/dark-sight
