name: Cave Bear
type: creature
icon: bear-head
tint: "#4a4a26"
description: |
  It has slept since autumn, and you are standing between it and everything edible.

  _Starter creature, not from the rulebook._
gmNotes: It swats twice and then takes hold. It fights for its den and does not follow those who leave.
tier: elite
size: large
traits: [beast]
wounds: 80
ap: 4
defense: 6
mitigation: 2
movement: 35
items:
  - name: Swat
    type: ability
    icon: claws
    abilities:
      - text: +4 To-Hit, 1d10 + 4 damage.
        test: attack
        target: chosen
        ap: 1
        bonus: 4
        damage: 1d10 + 4
  - name: Crushing Hug
    type: ability
    icon: bear-face
    abilities:
      - text: +4 To-Hit, 2d10 + 3 damage.
        test: attack
        target: chosen
        ap: 2
        bonus: 4
        damage: 2d10 + 3
      - name: Cracked Ribs
        text: A hit forces Physique TN 8, or Grappled and 1 Stunned.
        moment: rider
        test: resist
        defence: physique
        tn: 8
        tags: grapple
        results:
          - { do: condition, what: grappled }
          - { do: condition, what: stunned }
  - powers/dark-sight
