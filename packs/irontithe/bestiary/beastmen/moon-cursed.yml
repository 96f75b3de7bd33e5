name: Moon-Cursed
type: creature
icon: werewolf
tint: "#5c3d1e"
description: |
  The miller, three nights in the month. He thinks that he sleepwalks.

  _Our own creature, not from the rulebook._
gmNotes: It heals unless it is Burning, and runs down the wounded. Kill one at a time.
tier: standard
strength: 700
temper: weakest
traits: [beastman]
wounds: 80
ap: 3
defense: 9
mitigation: 1
initiative: 2
movement: 45
items:
  - name: Rend
    type: ability
    icon: claw-slashes
    abilities:
      - text: +6 To-Hit, 1d10 + 9 damage.
        test: attack
        target: chosen
        ap: 1
        bonus: 6
        damage: 1d10 + 9
  - name: Will Not Stay Cut
    type: ability
    icon: regeneration
    abilities:
      - text: Regains 6 Wounds as its turn starts, unless it is Burning.
        moment: passive
        modifiers:
          - { stat: regenerate, value: 6, when: "!self:burning" }
  - name: Blood Scent
    type: ability
    icon: blood
    abilities:
      - text: +1d10 damage against a target that is at half its Wounds or fewer.
        moment: passive
        modifiers:
          - { stat: damage, value: 1d10, when: other:bloodied }
  - name: Nose
    type: ability
    icon: sniffing-dog
    abilities:
      - text: It sees 60 ft in the dark, and can target the Hidden.
        moment: passive
        grants: sees-hidden
        darkvision: 60
