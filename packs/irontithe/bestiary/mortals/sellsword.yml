name: Sellsword
type: creature
icon: barbute
tint: "#3d4452"
description: |
  Good mail, bad teeth, and paid until Thursday.

  _Starter creature, not from the rulebook._
gmNotes: He takes the sting out of the first blow each round, so spread attacks do little. He changes sides for double
  pay, and says so.
tier: standard
traits: [mortal, armoured]
wounds: 28
ap: 3
defense: 7
coin: 15
mitigation: 3
standing:
  - { id: shield-up.shield-up, answer: always }
items:
  - name: Arming Sword
    type: ability
    icon: broadsword
    abilities:
      - text: +3 To-Hit, 1d10 + 2 damage.
        test: attack
        tags: weapon
        target: chosen
        ap: 1
        bonus: 3
        damage: 1d10 + 2
  - name: Shield Up
    type: ability
    icon: shield-reflect
    abilities:
      - text: As its Reaction, it takes 3 less damage from an attack.
        moment: damaged
        when: attack
        reaction: spends
        results:
          - { do: reduce, value: 3 }
  - equipment/longsword
  - equipment/shield
