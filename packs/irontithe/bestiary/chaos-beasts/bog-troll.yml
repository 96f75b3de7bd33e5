name: Bog Troll
type: creature
icon: troll
tint: "#55265e"
description: |
  Nine feet of wet peat and appetite. Its old wounds have healed into new fingers.

  _Starter creature, not from the rulebook._
gmNotes: It wades in and trusts its flesh to close. Fire stops that for as long as it is Burning, and it is too stupid
  to put itself out until it is badly hurt.
tier: elite
size: large
traits: [chaos-beast]
wounds: 70
ap: 4
defense: 7
coin: 20
mitigation: 2
items:
  - name: Long Claws
    type: ability
    icon: grasping-claws
    abilities:
      - text: +4 To-Hit, reach 10 ft, 1d10 + 4 damage.
        test: attack
        target: chosen
        ap: 1
        bonus: 4
        damage: 1d10 + 4
        range: 10
  - name: Hurled Stump
    type: ability
    icon: log
    abilities:
      - text: +3 To-Hit within 40 ft, 2d10 + 2 damage.
        test: attack
        target: chosen
        ap: 2
        bonus: 3
        damage: 2d10 + 2
        range: 40
  - name: Knitting Flesh
    type: ability
    icon: regeneration
    abilities:
      - text: Regains 6 Wounds as its turn starts, unless it is Burning.
        moment: passive
        modifiers:
          - { stat: regenerate, value: 6, when: "!self:burning" }
  - powers/dark-sight
