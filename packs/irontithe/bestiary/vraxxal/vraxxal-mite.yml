name: Vraxxal Mite
type: creature
icon: spider-bot
tint: "#1c3f52"
description: |
  A fist of black glass on six needles, older than the hill it crawled out of.

  _Starter creature, not from the rulebook._
gmNotes: Mites mark a target for the larger units. One mite is a curiosity; a mite and a Lancer is a death.
tier: minion
size: small
traits: [vraxxal, mindless]
wounds: 6
ap: 3
defense: 7
mitigation: 2
movement: 35
immunities: [poison, lesserPoison, greaterPoison, disease, bleeding, fear, compulsion]
items:
  - name: Needle
    type: ability
    icon: syringe
    abilities:
      - text: +2 To-Hit, 1d10 damage.
        test: attack
        target: chosen
        ap: 1
        bonus: 2
        damage: 1d10
  - name: Tally Mark
    type: ability
    icon: on-target
    abilities:
      - text: One target within 30 ft has −2 Defense for 1 turn. It cannot be resisted.
        ap: 1
        target: chosen
        range: 30
        modifiers:
          - { stat: defense, value: -2 }
        turns: 1
  - powers/dark-sight
