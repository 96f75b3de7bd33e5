name: Unlit Shade
type: creature
icon: shadow-follower
tint: "#3c4a47"
description: |
  The shadow of someone who no longer needs it.

  _Our own creature, not from the rulebook._
gmNotes:
  Armour is no help against them, and weapons do half. They are the answer to a party that has bought a great deal of
  plate.
tier: minion
strength: 1200
traits: [undead]
wounds: 37
ap: 3
defense: 9
movement: 35
immunities: [poison, lesserPoison, greaterPoison, disease, bleeding, pinned, grappled]
items:
  - name: Dim
    type: ability
    icon: shadow-grasp
    abilities:
      - text: +6 To-Hit, 1d10 + 4 magical damage. It ignores mundane Mitigation.
        test: attack
        target: chosen
        ap: 1
        bonus: 6
        damage: 1d10 + 4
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
  - name: At Home in the Dark
    type: ability
    icon: night-vision
    abilities:
      - text: It sees 60 ft in the dark, and can target the Hidden.
        moment: passive
        grants: sees-hidden
        darkvision: 60
