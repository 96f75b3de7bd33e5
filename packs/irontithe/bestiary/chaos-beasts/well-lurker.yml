name: Well Lurker
type: creature
icon: kraken-tentacle
tint: "#55265e"
description: |
  The village stopped using the well. The well did not stop using the village.

  _Starter creature, not from the rulebook._
gmNotes: It seizes two or three at long reach and feeds one to the beak. It can barely move, so those who tear free
  can get away.
tier: elite
size: large
traits: [chaos-beast]
wounds: 70
ap: 4
defense: 6
coin: 45
mitigation: 3
movement: 10
items:
  - name: Tentacle
    type: ability
    icon: suckered-tentacle
    abilities:
      - text: +4 To-Hit, reach 20 ft, 1d10 + 1 damage.
        test: attack
        target: chosen
        ap: 1
        bonus: 4
        damage: 1d10 + 1
        range: 20
        tags: melee
      - name: Coil
        text: A hit forces Agility TN 7 or Grappled.
        moment: rider
        when: "!other:grappled"
        test: resist
        defence: agility
        tn: 7
        tags: grapple
        results:
          - { do: condition, what: grappled }
  - name: Beak
    type: ability
    icon: worm-mouth
    abilities:
      - text: +4 To-Hit, 1d10 + 3 damage.
        test: attack
        target: chosen
        ap: 1
        bonus: 4
        damage: 1d10 + 3
      - name: Fed to It
        text: +1d10 damage against a Grappled target.
        moment: rider
        when: other:grappled
        modifiers:
          - { stat: damage, value: 1d10 }
  - powers/dark-sight
