name: Puffball Shambler
type: creature
icon: mushroom-gills
tint: "#55265e"
description: |
  A dead sheep, mostly. The rest is fruiting.

  _Our own creature, not from the rulebook._
gmNotes: It wants to be killed in a crowd. Shoot it early, or push it among its friends first.
tier: minion
strength: 300
traits: [chaos-beast, mindless]
wounds: 26
ap: 3
defense: 5
movement: 20
immunities: [fear, compulsion, poison]
items:
  - name: Soft Butt
    type: ability
    icon: ram
    abilities:
      - text: +3 To-Hit, 1d10 + 4 damage.
        test: attack
        target: chosen
        ap: 1
        bonus: 3
        damage: 1d10 + 4
  - name: Spore Burst
    type: ability
    icon: poison-cloud
    abilities:
      - text: "As it falls, everyone else within 5 ft: Physique TN 6, or suffer Lesser Poison."
        moment: felled
        test: resist
        defence: physique
        tn: 6
        target: everyone
        area: 5
        results:
          - { do: condition, what: lesserPoison }
  - powers/dark-sight
