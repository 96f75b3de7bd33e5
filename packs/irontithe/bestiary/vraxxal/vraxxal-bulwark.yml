name: Vraxxal Bulwark
type: creature
icon: metal-golem-head
tint: "#1c3f52"
description: |
  A door that walks. Whatever it was closing is long gone.

  _Starter creature, not from the rulebook._
gmNotes: It plants itself in a gap with the Lancers behind it. It has few AP, so Stunned hurts it badly.
tier: standard
temper: guard
size: large
traits: [vraxxal, mindless, armoured]
wounds: 32
ap: 2
defense: 5
mitigation: 4
magicalMitigation: 4
movement: 20
immunities: [poison, lesserPoison, greaterPoison, disease, bleeding, fear, compulsion]
items:
  - name: Piston Arm
    type: ability
    icon: mechanical-arm
    abilities:
      - text: +3 To-Hit, 1d10 + 4 damage. The target is pushed 10 ft.
        test: attack
        target: chosen
        ap: 1
        bonus: 3
        damage: 1d10 + 4
        tags: push
        results:
          - { do: push, value: 10 }
  - name: Shared Shell
    type: ability
    icon: energy-shield
    abilities:
      - text: Vraxxal allies that start their turn within 10 ft gain +2 Mitigation for 1 turn.
        moment: aura
        target: allies
        area: 10
        only: other:vraxxal
        modifiers:
          - { stat: mitigation, value: 2 }
        turns: 1
  - powers/dark-sight
