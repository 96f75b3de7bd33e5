name: Gallows Oak
type: creature
icon: evil-tree
tint: "#27553a"
description: |
  They hanged men from it for three hundred years, and it has formed opinions.

  _Starter creature, not from the rulebook._
gmNotes: Its roots hold and its boughs crush. It is easy to hit and hard to hurt, until somebody thinks of fire.
tier: elite
size: giant
traits: [fey]
wounds: 70
ap: 3
defense: 5
mitigation: 4
movement: 15
immunities: [bleeding]
items:
  - name: Hanging Bough
    type: ability
    icon: tree-branch
    abilities:
      - text: +4 To-Hit, reach 15 ft, 1d10 + 6 damage.
        test: attack
        target: chosen
        ap: 1
        bonus: 4
        damage: 1d10 + 6
        range: 15
        tags: melee
  - name: Heaving Roots
    type: ability
    icon: root-tip
    abilities:
      - text: "Enemies that start their turn within 15 ft: Agility TN 5 or be Pinned for 1 turn."
        moment: aura
        target: enemies
        area: 15
        test: resist
        defence: agility
        tn: 5
        tags: grapple
        results:
          - { do: condition, what: pinned, turns: 1 }
  - name: Old Dry Wood
    type: ability
    icon: burning-tree
    abilities:
      - text: Burning costs it 1d10 more Wounds a turn.
        moment: passive
        modifiers:
          - { stat: tick, value: 1d10, when: burning }
  - powers/dark-sight
