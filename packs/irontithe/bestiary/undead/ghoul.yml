name: Ghoul
type: creature
icon: shambling-zombie
tint: "#3c4a47"
description: |
  A grave-robber who stopped bringing a shovel. Its nails are black to the root.

  _Starter creature, not from the rulebook._
gmNotes: It opens with its claws to slow a victim, then bites whoever is Stunned or on the ground. It will drag a body
  off before it fights to the end.
tier: standard
traits: [undead]
wounds: 28
ap: 3
defense: 7
mitigation: 1
initiative: 1
immunities: [poison, lesserPoison, greaterPoison, disease]
items:
  - name: Claws
    type: ability
    icon: claw-slashes
    abilities:
      - text: +3 To-Hit, 1d10 + 2 damage.
        test: attack
        target: chosen
        ap: 1
        bonus: 3
        damage: 1d10 + 2
      - name: Grave Chill
        text: "Its first attack each turn, if it hits: Physique TN 6 or gain 1 Stunned."
        moment: rider
        uses: 1
        per: turn
        test: resist
        defence: physique
        tn: 6
        results:
          - { do: condition, what: stunned }
  - name: Feeding Bite
    type: ability
    icon: fangs
    abilities:
      - text: +3 To-Hit, 2d10 + 2 damage. It regains half the Wounds that it deals.
        test: attack
        target: chosen
        ap: 2
        bonus: 3
        damage: 2d10 + 2
        results:
          - { do: drain, value: 50 }
  - powers/dark-sight
