name: Stub-Horn Skulker
type: creature
icon: goblin-head
tint: "#5c3d1e"
description: |
  The runts of the herd, who eat last and have learned to hunt first.

  _Starter creature, not from the rulebook._
gmNotes: They throw from cover, then rush in together on whoever the big ones have engaged.
tier: minion
temper: weakest
size: small
traits: [beastman]
wounds: 8
ap: 3
defense: 7
coin: 1
movement: 35
items:
  - name: Flint Spear
    type: ability
    icon: stone-spear
    abilities:
      - text: +2 To-Hit, 1d10 damage.
        test: attack
        tags: weapon
        target: chosen
        ap: 1
        bonus: 2
        damage: 1d10
  - name: Thrown Dart
    type: ability
    icon: dart
    abilities:
      - text: +2 To-Hit within 40 ft, 1d10 damage.
        test: attack
        target: chosen
        ap: 1
        bonus: 2
        damage: 1d10
        range: 40
  - name: Many Small Holes
    type: ability
    icon: backstab
    abilities:
      - text: +3 damage when it outnumbers its target.
        moment: passive
        modifiers:
          - { stat: damage, value: 3, when: outnumbered }
