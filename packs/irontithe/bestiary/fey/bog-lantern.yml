name: Bog Lantern
type: creature
icon: lantern-flame
tint: "#27553a"
description: |
  A friendly light, just off the path.

  _Our own creature, not from the rulebook._
gmNotes: It draws travellers into mire, traps or larger things, and keeps its distance. It is very hard to hit, so use what needs no roll To-Hit.
tier: standard
strength: 700
temper: skirmish
size: small
traits: [fey, flying]
wounds: 75
ap: 3
defense: 12
movement: 40
immunities: [bleeding, pinned, grappled]
items:
  - name: Cold Spark
    type: ability
    icon: sparkles
    abilities:
      - text: +6 To-Hit within 30 ft, 1d10 + 10 magical damage. It ignores mundane Mitigation.
        test: attack
        target: chosen
        ap: 1
        bonus: 6
        damage: 1d10 + 10
        range: 30
        magical: true
        bypass: mundane
  - name: This Way
    type: ability
    icon: footprint
    abilities:
      - text: "Once a turn, one target within 60 ft: Resolve TN 9, or be pulled 20 ft. A control effect."
        ap: 1
        uses: 1
        per: turn
        test: resist
        defence: resolve
        tn: 9
        tags: compulsion
        target: chosen
        range: 60
        control: true
        results:
          - { do: push, value: -20 }
  - name: False Dawn
    type: ability
    icon: candle-light
    abilities:
      - text: It lights 15 ft.
        moment: passive
        light: 15
  - powers/dark-sight
