name: Gibbering Spawn
type: creature
icon: gooey-daemon
tint: "#55265e"
description: |
  It was several people. They are all still talking.

  _Starter creature, not from the rulebook._
gmNotes: Little danger by itself, but it spoils the aim of anyone beside it. Send it in ahead of something that hits hard.
tier: minion
traits: [chaos-beast, mindless]
wounds: 10
ap: 3
defense: 5
movement: 20
immunities: [fear, compulsion]
items:
  - name: Wrong Mouths
    type: ability
    icon: carnivore-mouth
    abilities:
      - text: +2 To-Hit, 1d10 damage.
        test: attack
        target: chosen
        ap: 1
        bonus: 2
        damage: 1d10
  - name: Babble
    type: ability
    icon: lips
    abilities:
      - text: Enemies that start their turn within 5 ft have −1 to all rolls for 1 turn.
        moment: aura
        target: enemies
        area: 5
        modifiers:
          - { stat: roll, value: -1 }
        turns: 1
  - powers/dark-sight
