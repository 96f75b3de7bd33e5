name: Mother of Herds
type: creature
icon: horned-skull
tint: "#5c3d1e"
description: |
  Every horn in the forest grew in her. She has come to see who has been killing her children.

  _Starter creature, not from the rulebook._
gmNotes:
  A soft mountain of Wounds that heals her herd, and bears more of it when hurt. Her death maddens them, so thin the
  herd first.
tier: boss
size: large
traits: [beastman]
wounds: 215
ap: 5
defense: 5
movement: 20
mitigation: 2
characteristics: { awareness: 5 }
items:
  - name: Antler Crown
    type: ability
    icon: stag-head
    abilities:
      - text: +5 To-Hit, reach 10 ft, 1d10 + 6 damage.
        test: attack
        target: chosen
        ap: 1
        bonus: 5
        damage: 1d10 + 6
        range: 10
  - name: Black Milk
    type: ability
    icon: droplets
    abilities:
      - text: Beastman allies that start their turn within 30 ft regain 5 Wounds.
        moment: aura
        target: allies
        area: 30
        only: other:beastman
        healing: 5
  - name: Birthing Scream
    type: ability
    icon: screaming
    abilities:
      - text: "Once an encounter, enemies within 30 ft: Resolve TN 8 or be Shaken for 2 turns."
        ap: 1
        uses: 1
        per: encounter
        target: enemies
        area: 30
        test: resist
        defence: resolve
        tn: 8
        tags: fear
        results:
          - { do: condition, what: shaken, turns: 2 }
  - name: A Hard Birth
    type: ability
    icon: goat
    abilities:
      - text: At half Wounds, it summons 2 Horned Raiders beside it.
        moment: bloodied
        results:
          - { do: summon, what: Horned Raider, value: 2 }
  - name: Orphaned
    type: ability
    icon: broken-heart
    abilities:
      - text: As it falls, its allies within 60 ft have +3 damage for the rest of the encounter.
        moment: felled
        target: allies
        area: 60
        only: "!other:self"
        modifiers:
          - { stat: damage, value: 3 }
  - spells/thorn-lash
  - spells/grasping-roots
