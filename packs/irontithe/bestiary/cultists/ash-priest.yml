name: Ash Priest
type: creature
icon: warlock-hood
tint: "#5a1f3a"
description: |
  Grey to the elbows with what is left of the last congregation.

  _Starter creature, not from the rulebook._
gmNotes: "A wizard who teaches counter-casting. He needs no stance, but he does need AP: have him end his turn with 1
  or 2 unspent, and he will answer the party’s next spell."
tier: standard
traits: [cultist]
wounds: 36
ap: 3
defense: 6
coin: 20
mitigation: 1
characteristics: { intellect: 4 }
items:
  - name: Ritual Knife
    type: ability
    icon: sacrificial-dagger
    abilities:
      - text: +2 To-Hit, 1d10 damage.
        test: attack
        tags: weapon
        target: chosen
        ap: 1
        bonus: 2
        damage: 1d10
  - name: Reads the Smoke
    type: ability
    icon: smoking-orb
    abilities:
      - text: It may counter-cast without taking the Reactive Stance.
        moment: passive
        grants: always-ready
  - spells/cinder-dart
  - spells/warding-angle
  - spells/furnace-bloom
  - equipment/dagger
