name: Barrow King
type: creature
icon: crowned-skull
tint: "#3c4a47"
description: |
  He was buried with his sword, his gold and forty of his household. He has kept all three.

  _Starter creature, not from the rulebook._
gmNotes:
  His household rises at half Wounds and falls when he does, so the party should ignore it and finish him. Keep the
  Grave Wind for those who bunch up.
tier: boss
traits: [undead, armoured]
wounds: 115
ap: 4
defense: 9
coin: 250
mitigation: 4
fear: 5
initiative: 2
movement: 25
immunities: [poison, lesserPoison, greaterPoison, disease, bleeding]
items:
  - name: Black Iron Sword
    type: ability
    icon: relic-blade
    abilities:
      - text: +5 To-Hit, 1d10 + 6 damage.
        test: attack
        tags: weapon
        target: chosen
        ap: 1
        bonus: 5
        damage: 1d10 + 6
  - name: Grave Wind
    type: ability
    icon: wind-hole
    abilities:
      - text:
          Once a turn, enemies within 15 ft take 2d10 magical damage and are Fatigued for 2 turns. Physique TN 8 halves
          the damage and avoids the rest.
        ap: 2
        uses: 1
        per: turn
        target: enemies
        area: 15
        test: resist
        defence: physique
        tn: 8
        tags: cold
        results:
          - { do: condition, what: fatigued, turns: 2 }
        resist: half
        damage: 2d10
        magical: true
  - name: Oath Beyond Death
    type: ability
    icon: crown
    abilities:
      - text: Undead allies that start their turn within 30 ft gain +2 To-Hit for 1 turn.
        moment: aura
        target: allies
        area: 30
        only: other:undead
        modifiers:
          - { stat: toHit, value: 2 }
        turns: 1
  - name: The Household Wakes
    type: ability
    icon: raise-skeleton
    abilities:
      - text: At half Wounds, it summons 3 Barrow Skeletons beside it.
        moment: bloodied
        results:
          - { do: summon, what: Barrow Skeleton, value: 3 }
  - name: The Oath Is Ended
    type: ability
    icon: broken-bone
    abilities:
      - text: As it falls, mindless undead allies within 60 ft lose 30 Wounds.
        moment: felled
        target: allies
        area: 60
        only: other:undead other:mindless
        results:
          - { do: wounds, value: 30 }
  - equipment/longsword
  - equipment/chainmail
  - powers/dark-sight
