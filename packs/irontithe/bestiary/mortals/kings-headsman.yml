name: King’s Headsman
type: creature
icon: executioner-hood
tint: "#3d4452"
description: |
  He has never had a complaint from a client.

  _Our own creature, not from the rulebook._
gmNotes: He goes for the weakest, and the axe takes his whole turn. One Stunned leaves him only the haft.
tier: standard
strength: 1200
temper: weakest
traits: [mortal]
wounds: 120
ap: 3
defense: 9
mitigation: 4
coin: 120
items:
  - name: Heading Axe
    type: ability
    icon: executioner-hood
    abilities:
      - text: +8 To-Hit, 3d10 + 30 damage.
        test: attack
        tags: weapon
        target: chosen
        ap: 3
        bonus: 8
        damage: 3d10 + 30
  - name: Haft
    type: ability
    icon: bo
    abilities:
      - text: +7 To-Hit, 1d10 + 5 damage. The target is pushed 5 ft.
        test: attack
        tags: weapon
        target: chosen
        ap: 1
        bonus: 7
        damage: 1d10 + 5
        results:
          - { do: push, value: 5 }
  - name: Sentence
    type: ability
    icon: decapitation
    abilities:
      - text: +1d10 damage against a target that is at half its Wounds or fewer.
        moment: passive
        modifiers:
          - { stat: damage, value: 1d10, when: other:bloodied }
  - equipment/greataxe
