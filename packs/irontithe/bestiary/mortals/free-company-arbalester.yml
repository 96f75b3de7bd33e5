name: Free Company Arbalester
type: creature
icon: crossbow
tint: "#3d4452"
description: |
  Paid by the week, and it is Thursday.

  _Our own creature, not from the rulebook._
gmNotes:
  They hold a wall or a bridge end and shoot from behind their pavises. Arrows are wasted on them; somebody has to go
  over there.
tier: minion
strength: 300
temper: skirmish
traits: [mortal]
wounds: 22
ap: 4
defense: 7
coin: 8
items:
  - name: Arbalest
    type: ability
    icon: crossbow
    abilities:
      - text: +3 To-Hit within 100 ft, 2d10 + 6 damage.
        test: attack
        tags: weapon
        target: chosen
        ap: 2
        bonus: 3
        damage: 2d10 + 6
        range: 100
  - name: Bollock Knife
    type: ability
    icon: plain-dagger
    abilities:
      - text: +3 To-Hit, 1d10 + 3 damage.
        test: attack
        tags: weapon
        target: chosen
        ap: 1
        bonus: 3
        damage: 1d10 + 3
  - name: Pavise
    type: ability
    icon: roman-shield
    abilities:
      - text: Halves the damage of ranged attacks.
        moment: passive
        modifiers:
          - { stat: halve, value: 1, when: attack ranged }
  - equipment/standard-crossbow
