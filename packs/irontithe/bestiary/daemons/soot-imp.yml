name: Soot Imp
type: creature
icon: imp-laugh
tint: "#6b1f1a"
description: |
  A cat-sized cinder with a grin. It comes down chimneys.

  _Starter creature, not from the rulebook._
gmNotes: It spits from the rafters, then dives into the thick of things to die. Whoever kills it in melee pays for it.
tier: minion
temper: skirmish
size: small
traits: [daemon, flying]
wounds: 10
ap: 3
defense: 8
movement: 40
initiative: 2
immunities: [burning]
standing:
  - { id: goes-up.goes-up, answer: always }
items:
  - name: Spat Coal
    type: ability
    icon: small-fire
    abilities:
      - text: +2 To-Hit within 30 ft, 1d10 + 1 damage.
        test: attack
        target: chosen
        ap: 1
        bonus: 2
        damage: 1d10 + 1
        range: 30
        tags: fire
  - name: Goes Up
    type: ability
    icon: bright-explosion
    abilities:
      - text: "Whoever fells it in melee: Agility TN 7 or start Burning."
        moment: wouldFall
        when: melee
        target: other
        test: resist
        defence: agility
        tn: 7
        tags: fire
        results:
          - { do: condition, what: burning }
  - powers/dark-sight
