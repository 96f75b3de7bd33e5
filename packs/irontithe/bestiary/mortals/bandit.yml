name: Bandit
type: creature
icon: cloak-dagger
tint: "#3d4452"
description: |
  A bad harvest, a worse lord and a borrowed hatchet.

  _Starter creature, not from the rulebook._
gmNotes: Bandits pick one traveller and kick them while they are down. They run when half their number has fallen.
tier: minion
traits: [mortal]
wounds: 10
ap: 3
defense: 6
coin: 3
mitigation: 1
items:
  - name: Hatchet
    type: ability
    icon: hatchet
    abilities:
      - text: +2 To-Hit, 1d10 + 1 damage.
        test: attack
        tags: weapon
        target: chosen
        ap: 1
        bonus: 2
        damage: 1d10 + 1
  - name: Sling
    type: ability
    icon: sling
    abilities:
      - text: +1 To-Hit within 60 ft, 1d10 damage.
        test: attack
        tags: weapon
        target: chosen
        ap: 1
        bonus: 1
        damage: 1d10
        range: 60
  - name: Put the Boot In
    type: ability
    icon: boot-kick
    abilities:
      - text: +3 damage against a target that is Prone or Stunned.
        moment: passive
        modifiers:
          - { stat: damage, value: 3, when: other:prone|other:stunned }
  - equipment/hand-axe
