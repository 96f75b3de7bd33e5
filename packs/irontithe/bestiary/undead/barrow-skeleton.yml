name: Barrow Skeleton
type: creature
icon: skeleton
tint: "#3c4a47"
description: |
  Brown bones in the rags of a forgotten levy, still keeping step.

  _Starter creature, not from the rulebook._
gmNotes: It walks at the nearest living thing and never breaks. Arrows and rapiers pass between its ribs, so let
  the players find out that clubs and edges do better.
tier: minion
traits: [undead, mindless]
wounds: 8
ap: 3
defense: 6
mitigation: 1
movement: 25
immunities: [poison, lesserPoison, greaterPoison, disease, bleeding, fear, compulsion]
items:
  - name: Rusted Sword
    type: ability
    icon: rusty-sword
    abilities:
      - text: +2 To-Hit, 1d10 + 1 damage.
        test: attack
        tags: weapon
        target: chosen
        ap: 1
        bonus: 2
        damage: 1d10 + 1
  - name: Bare Bones
    type: ability
    icon: ribcage
    abilities:
      - text: Halves the damage of ranged attacks and Piercing weapons.
        moment: passive
        modifiers:
          - { stat: halve, value: 1, when: attack ranged|piercing }
  - powers/dark-sight
