name: Herd Outrider
type: creature
icon: centaur
tint: "#5c3d1e"
description: |
  It has never understood why the horses put up with it.

  _Our own creature, not from the rulebook._
gmNotes: It circles at a distance and tramples a lane through anyone who lines up. Pin it, or fight among trees.
tier: elite
strength: 300
temper: skirmish
size: large
traits: [beastman]
wounds: 140
ap: 4
defense: 8
mitigation: 2
movement: 55
coin: 20
items:
  - name: Javelin
    type: ability
    icon: thrown-spear
    abilities:
      - text: +5 To-Hit within 50 ft, 1d10 + 8 damage.
        test: attack
        tags: weapon
        target: chosen
        ap: 1
        bonus: 5
        damage: 1d10 + 8
        range: 50
  - name: Trample
    type: ability
    icon: hoof
    abilities:
      - text: Once a turn, everyone in a 25 ft line takes 2d10 + 7 damage. Agility TN 8 halves it. Those who fail also
          fall Prone.
        ap: 2
        uses: 1
        per: turn
        test: resist
        defence: agility
        tn: 8
        tags: move
        target: chosen
        area: 25
        shape: line
        resist: half
        damage: 2d10 + 7
        results:
          - { do: condition, what: prone }
  - equipment/javelin
