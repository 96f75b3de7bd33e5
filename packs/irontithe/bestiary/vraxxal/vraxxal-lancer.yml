name: Vraxxal Lancer
type: creature
icon: mecha-head
tint: "#1c3f52"
description: |
  It unfolds from what you took for a pillar, and points.

  _Starter creature, not from the rulebook._
gmNotes: It keeps its distance and shoots whoever wears the most iron. The First Register goes straight through its shell.
tier: standard
temper: skirmish
traits: [vraxxal, mindless, armoured]
wounds: 24
ap: 3
defense: 7
mitigation: 3
magicalMitigation: 4
immunities: [poison, lesserPoison, greaterPoison, disease, bleeding, fear, compulsion]
items:
  - name: Blade Limb
    type: ability
    icon: bolt-saw
    abilities:
      - text: +3 To-Hit, 1d10 + 1 damage.
        test: attack
        target: chosen
        ap: 1
        bonus: 3
        damage: 1d10 + 1
  - name: Thread of Light
    type: ability
    icon: laser-precision
    abilities:
      - text: +3 To-Hit within 80 ft, 3d10 magical damage. It ignores mundane Mitigation.
        test: attack
        target: chosen
        ap: 2
        bonus: 3
        damage: 3d10
        range: 80
        magical: true
        bypass: mundane
  - powers/dark-sight
