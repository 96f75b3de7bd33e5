name: Gallows Wraith
type: creature
icon: spectre
tint: "#3c4a47"
description: |
  It hangs a foot above the road with its head on one side.

  _Starter creature, not from the rulebook._
gmNotes: Steel does half of its work here, so this is the casters’ fight. It drifts through the front rank to reach
  them first.
tier: standard
temper: weakest
traits: [undead]
wounds: 13
ap: 3
defense: 7
fear: 4
movement: 35
immunities: [poison, lesserPoison, greaterPoison, disease, bleeding, pinned, grappled]
items:
  - name: Noose-Cold Touch
    type: ability
    icon: skeletal-hand
    abilities:
      - text: +3 To-Hit, 1d10 magical damage. It ignores mundane Mitigation.
        test: attack
        target: chosen
        ap: 1
        bonus: 3
        damage: 1d10
        magical: true
        bypass: mundane
  - name: Bodiless
    type: ability
    icon: ghost
    abilities:
      - text: Halves physical damage.
        moment: passive
        modifiers:
          - { stat: halve, value: 1, when: physical }
  - powers/dark-sight
