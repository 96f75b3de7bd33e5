name: Black Hierophant
type: creature
icon: robe
tint: "#5a1f3a"
description: |
  He has read to the end of the book, and seems rested.

  _Starter creature, not from the rulebook._
gmNotes: He stays behind his flock with 2 AP in hand to counter-cast. Once the Wasting Curse has landed he is content to wait.
tier: elite
traits: [cultist]
wounds: 85
ap: 4
defense: 7
coin: 80
mitigation: 2
characteristics: { willpower: 5 }
magicalMitigation: 4
items:
  - name: Iron Crozier
    type: ability
    icon: wizard-staff
    abilities:
      - text: +3 To-Hit, 1d10 + 2 damage.
        test: attack
        tags: weapon
        target: chosen
        ap: 1
        bonus: 3
        damage: 1d10 + 2
  - name: Hears the Weave
    type: ability
    icon: all-seeing-eye
    abilities:
      - text: It may counter-cast without taking the Reactive Stance.
        moment: passive
        grants: always-ready
  - name: The Flock’s Devotion
    type: ability
    icon: dark-squad
    abilities:
      - text: Cultist allies that start their turn within 20 ft deal +2 damage for 1 turn.
        moment: aura
        target: allies
        area: 20
        only: other:cultist
        modifiers:
          - { stat: damage, value: 2 }
        turns: 1
  - spells/leech-spirit
  - spells/evil-eye
  - spells/deaths-face
  - spells/wasting-curse
  - from: equipment/healing-draught
    quantity: 2
