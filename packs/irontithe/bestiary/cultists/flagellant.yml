name: Flagellant
type: creature
icon: whiplash
tint: "#5a1f3a"
description: |
  His back is a scripture, and he is always adding verses.

  _Starter creature, not from the rulebook._
gmNotes: He cannot be frightened, and fights best when nearly dead. Wounding three flagellants is worse than killing one.
tier: standard
traits: [cultist]
wounds: 32
ap: 3
defense: 6
coin: 2
immunities: [fear, shaken]
items:
  - name: Barbed Scourge
    type: ability
    icon: flail
    abilities:
      - text: +3 To-Hit, 1d10 + 2 damage.
        test: attack
        tags: weapon
        target: chosen
        ap: 1
        bonus: 3
        damage: 1d10 + 2
  - name: Ecstasy
    type: ability
    icon: crown-of-thorns
    abilities:
      - text: +1 AP and +2 To-Hit while at half his Wounds or fewer.
        moment: passive
        modifiers:
          - { stat: ap, value: 1, when: self:bloodied }
          - { stat: toHit, value: 2, when: self:bloodied }
  - equipment/flail
