name: Tusker
type: creature
icon: boar-tusks
tint: "#5c3d1e"
description: |
  Boar from the shoulders up and, on the evidence, all the way through.

  _Starter creature, not from the rulebook._
gmNotes: It goes in a straight line. Hurting it only makes the next blow heavier.
tier: standard
traits: [beastman]
wounds: 36
ap: 3
defense: 6
coin: 4
mitigation: 2
standing:
  - { id: pig-headed-fury.pig-headed-fury, answer: always }
items:
  - name: Stone Maul
    type: ability
    icon: stone-axe
    abilities:
      - text: +3 To-Hit, 1d10 + 3 damage.
        test: attack
        tags: weapon
        target: chosen
        ap: 1
        bonus: 3
        damage: 1d10 + 3
  - name: Pig-Headed Fury
    type: ability
    icon: angry-eyes
    abilities:
      - text: When it is damaged, its next attack deals +3 damage.
        moment: damaged
        modifiers:
          - { stat: damage, value: 3, when: attack }
        until: used
  - equipment/maul
