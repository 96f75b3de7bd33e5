name: Vraxxal Plumb
type: creature
icon: obelisk
tint: "#1c3f52"
description: |
  A black weight on no string, finding out how far the world is from true.

  _Our own creature, not from the rulebook._
gmNotes: They hang back and shove the party into one another’s way, and implode when broken. Do not finish one beside
  something worse.
tier: minion
strength: 700
temper: skirmish
size: small
traits: [vraxxal, mindless, flying]
wounds: 35
ap: 3
defense: 8
mitigation: 2
immunities: [poison, lesserPoison, greaterPoison, disease, bleeding, fear, compulsion]
items:
  - name: Correction
    type: ability
    icon: laser-blast
    abilities:
      - text: +5 To-Hit within 40 ft, 1d10 + 7 magical damage. The target is pushed 5 ft.
        test: attack
        target: chosen
        ap: 1
        bonus: 5
        damage: 1d10 + 7
        range: 40
        magical: true
        results:
          - { do: push, value: 5 }
  - name: Implode
    type: ability
    icon: implosion
    abilities:
      - text: "As it falls, each enemy within 15 ft: Physique TN 8, or be pulled 10 ft."
        moment: felled
        test: resist
        defence: physique
        tn: 8
        target: enemies
        area: 15
        results:
          - { do: push, value: -10 }
  - powers/dark-sight
