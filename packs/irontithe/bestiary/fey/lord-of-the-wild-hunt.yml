name: Lord of the Wild Hunt
type: creature
icon: deer-head
tint: "#27553a"
description: |
  Antlers against the moon, and a horn that turns every listener into a hare.

  _Starter creature, not from the rulebook._
gmNotes:
  Mounted, he is hard to hit and never where you want him. On foot he stands and fights, and hits far harder. Give him
  wolves.
tier: boss
temper: skirmish
size: large
traits: [fey]
wounds: 100
ap: 5
defense: 11
coin: 120
mitigation: 1
initiative: 4
movement: 60
items:
  - name: Boar Spear
    type: ability
    icon: barbed-spear
    abilities:
      - text: +5 To-Hit, reach 10 ft, 1d10 + 5 damage.
        test: attack
        tags: weapon
        target: chosen
        ap: 1
        bonus: 5
        damage: 1d10 + 5
        range: 10
  - name: Yew Bow
    type: ability
    icon: high-shot
    abilities:
      - text: +5 To-Hit within 120 ft, 1d10 + 3 damage.
        test: attack
        tags: weapon
        target: chosen
        ap: 1
        bonus: 5
        damage: 1d10 + 3
        range: 120
  - name: The Horn
    type: ability
    icon: hunting-horn
    abilities:
      - text: "Once an encounter, enemies within 60 ft: Resolve TN 7 or suffer Fear. A control effect."
        ap: 2
        uses: 1
        per: encounter
        target: enemies
        area: 60
        test: resist
        defence: resolve
        tn: 7
        tags: fear
        results:
          - { do: condition, what: fear }
        control: true
  - name: Run to Ground
    type: ability
    icon: deer-track
    abilities:
      - text: +1d10 damage against a target that suffers Fear.
        moment: passive
        modifiers:
          - { stat: damage, value: 1d10, when: other:fear }
  - name: Unhorsed
    type: ability
    icon: horse-head
    abilities:
      - text:
          "At half Wounds, his mount is killed under him: he has −3 Defense, −35 ft of movement and +3 damage for the
          rest of the encounter."
        moment: bloodied
        modifiers:
          - { stat: defense, value: -3 }
          - { stat: movement, value: -35 }
          - { stat: damage, value: 3 }
  - equipment/elven-bow
  - equipment/arrows
  - powers/dark-sight
