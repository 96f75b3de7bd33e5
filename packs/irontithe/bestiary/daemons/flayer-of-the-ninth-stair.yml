name: Flayer of the Ninth Stair
type: creature
icon: daemon-skull
tint: "#6b1f1a"
description: |
  It wears chains where it once wore skin, and is collecting toward a new one.

  _Starter creature, not from the rulebook._
gmNotes: It hooks a caster out of the back rank and works on them. Its Bleeding is the real danger, so see that the
  party has some way to stop it.
tier: elite
temper: weakest
size: large
traits: [daemon]
wounds: 51
ap: 4
defense: 8
mitigation: 3
initiative: 2
immunities: [burning]
items:
  - name: Flensing Knives
    type: ability
    icon: dripping-knife
    abilities:
      - text: +4 To-Hit, 1d10 + 3 damage.
        test: attack
        tags: weapon
        target: chosen
        ap: 1
        bonus: 4
        damage: 1d10 + 3
      - name: Peel
        text: "Its first attack each turn, if it hits: Physique TN 6 or gain 1 Bleeding."
        moment: rider
        uses: 1
        per: turn
        test: resist
        defence: physique
        tn: 6
        results:
          - { do: condition, what: bleeding }
  - name: Hooked Chain
    type: ability
    icon: meat-hook
    abilities:
      - text: +4 To-Hit within 30 ft, 1d10 damage. The target is pulled 25 ft.
        test: attack
        target: chosen
        ap: 1
        bonus: 4
        damage: 1d10
        range: 30
        tags: push weapon
        results:
          - { do: push, value: -25 }
  - powers/dark-sight
