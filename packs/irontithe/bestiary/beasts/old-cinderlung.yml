name: Old Cinderlung
type: creature
icon: spiked-dragon-head
tint: "#4a4a26"
description: |
  Three kingdoms pay it tribute, and each believes itself the only one.

  _Our own creature, not from the rulebook._
gmNotes:
  It keeps its distance and leaves the ground on fire. Once the bare patch shows it is easier to hurt and far angrier.
  Do not be beside it when the fire inside goes out.
tier: boss
strength: 1200
temper: skirmish
size: giant
traits: [beast, flying]
wounds: 530
ap: 5
defense: 9
mitigation: 7
movement: 60
coin: 3000
immunities: [fire, burning]
items:
  - name: Jaws
    type: ability
    icon: dragon-head
    abilities:
      - text: +9 To-Hit, reach 15 ft, 1d10 + 21 damage.
        test: attack
        tags: melee
        target: chosen
        ap: 1
        bonus: 9
        damage: 1d10 + 21
        range: 15
  - name: Breath
    type: ability
    icon: dragon-breath
    abilities:
      - text: Once a turn, everyone in a 40 ft cone takes 3d10 + 19 magical damage. Agility TN 11 halves it.
        ap: 3
        uses: 1
        per: turn
        test: resist
        defence: agility
        tn: 11
        tags: fire
        target: chosen
        area: 40
        shape: cone
        resist: half
        damage: 3d10 + 19
        magical: true
  - name: Spit Pitch
    type: ability
    icon: burning-blobs
    abilities:
      - text:
          Once an encounter, everyone within 10 ft of a point up to 80 ft away takes 2d10 + 19 magical damage. Agility
          TN 11 halves it. The area stays for 3 turns.
        ap: 1
        uses: 1
        per: encounter
        test: resist
        defence: agility
        tn: 11
        tags: fire
        target: chosen
        range: 80
        area: 10
        resist: half
        damage: 2d10 + 19
        magical: true
        zone: true
        turns: 3
  - name: Counts Its Hoard
    type: ability
    icon: beast-eye
    abilities:
      - text: It sees 120 ft in the dark, and can target the Hidden.
        moment: passive
        grants: sees-hidden
        darkvision: 120
  - name: The Bare Patch
    type: ability
    icon: dorsal-scales
    abilities:
      - text: "At half Wounds, a scale tears loose: it has −4 Mitigation and +2 AP for the rest of the encounter."
        moment: bloodied
        modifiers:
          - { stat: mitigation, value: -4 }
          - { stat: ap, value: 2 }
  - name: Last Ember
    type: ability
    icon: fire-ring
    abilities:
      - text: As it falls, everyone else within 15 ft takes 3d10 + 19 magical damage. Agility TN 11 halves it.
        moment: felled
        test: resist
        defence: agility
        tn: 11
        tags: fire
        target: everyone
        area: 15
        resist: half
        damage: 3d10 + 19
        magical: true
