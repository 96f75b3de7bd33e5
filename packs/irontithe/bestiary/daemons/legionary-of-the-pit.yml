name: Legionary of the Pit
type: creature
icon: brutal-helm
tint: "#6b1f1a"
description: |
  One of a number that has been calculated, but never said aloud.

  _Our own creature, not from the rulebook._
gmNotes: They surround one victim and stab together. Keep a wall at your back, and expect a scorching from each that falls.
tier: minion
strength: 1200
traits: [daemon, armoured]
wounds: 49
ap: 3
defense: 9
mitigation: 2
coin: 15
immunities: [burning]
items:
  - name: Barbed Pilum
    type: ability
    icon: barbed-spear
    abilities:
      - text: +6 To-Hit, 1d10 + 8 damage.
        test: attack
        tags: weapon
        target: chosen
        ap: 1
        bonus: 6
        damage: 1d10 + 8
  - name: Drill
    type: ability
    icon: dark-squad
    abilities:
      - text: +4 damage when it outnumbers its target.
        moment: passive
        modifiers:
          - { stat: damage, value: 4, when: outnumbered }
  - name: Recalled
    type: ability
    icon: fire-ring
    abilities:
      - text: "As it falls, each enemy within 5 ft: Agility TN 9, or lose 3 Wounds."
        moment: felled
        test: resist
        defence: agility
        tn: 9
        tags: fire
        target: enemies
        area: 5
        results:
          - { do: wounds, value: 3 }
  - powers/dark-sight
