name: Drowned Sailor
type: creature
icon: pirate-skull
tint: "#3c4a47"
description: |
  He has walked home along the sea bed, and brought the boathook.

  _Our own creature, not from the rulebook._
gmNotes: They stand in water or behind a ditch and hook the party into it, one at a time.
tier: minion
strength: 300
traits: [undead, mindless]
wounds: 22
ap: 3
defense: 6
movement: 25
coin: 2
immunities: [poison, lesserPoison, greaterPoison, disease, bleeding, fear, compulsion]
items:
  - name: Boathook
    type: ability
    icon: harpoon-chain
    abilities:
      - text: +3 To-Hit, reach 10 ft, 1d10 + 4 damage. The target is pulled 5 ft.
        test: attack
        tags: weapon
        target: chosen
        ap: 1
        bonus: 3
        damage: 1d10 + 4
        range: 10
        results:
          - { do: push, value: -5 }
  - name: Lungful of Brine
    type: ability
    icon: wave-crest
    abilities:
      - text: "As it falls, each enemy within 5 ft: Agility TN 7, or fall Prone."
        moment: felled
        test: resist
        defence: agility
        tn: 7
        target: enemies
        area: 5
        results:
          - { do: condition, what: prone }
  - powers/dark-sight
