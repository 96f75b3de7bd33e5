name: Chorister of the Host
type: creature
icon: winged-emblem
tint: "#7a6220"
description: |
  It has held one note since the first morning.

  _Our own creature, not from the rulebook._
gmNotes: They ring the field and sing at whoever is weakest. Each that dies heals the rest, so blasts do better than blades.
tier: minion
strength: 1200
temper: weakest
traits: [celestial, flying]
wounds: 47
ap: 3
defense: 10
movement: 40
immunities: [disease, fear]
items:
  - name: High Note
    type: ability
    icon: musical-notes
    abilities:
      - text: +6 To-Hit within 50 ft, 1d10 + 12 magical damage.
        test: attack
        tags: holy
        target: chosen
        ap: 1
        bonus: 6
        damage: 1d10 + 12
        range: 50
        magical: true
  - name: Dying Cadence
    type: ability
    icon: harp
    abilities:
      - text: As it falls, its allies within 20 ft regain 6 Wounds.
        moment: felled
        target: allies
        area: 20
        only: "!other:self"
        healing: 6
  - powers/dark-sight
