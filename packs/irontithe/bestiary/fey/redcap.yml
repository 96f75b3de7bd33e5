name: Redcap
type: creature
icon: bad-gnome
tint: "#27553a"
description: |
  An old man the height of a gatepost. His cap must never be allowed to dry.

  _Starter creature, not from the rulebook._
gmNotes: He goes for whoever is already hurt, and runs faster than he has any right to.
tier: standard
temper: weakest
size: small
traits: [fey]
wounds: 26
ap: 3
defense: 7
coin: 9
mitigation: 2
movement: 40
items:
  - name: Billhook
    type: ability
    icon: sickle
    abilities:
      - text: +3 To-Hit, 1d10 + 2 damage.
        test: attack
        tags: weapon
        target: chosen
        ap: 1
        bonus: 3
        damage: 1d10 + 2
  - name: Wet the Cap
    type: ability
    icon: blood
    abilities:
      - text: Advantage To-Hit against a target that is Bleeding, or at half its Wounds or fewer.
        moment: passive
        modifiers:
          - { stat: toHit, edge: advantage, when: other:bleeding|other:bloodied }
  - name: Iron Boots
    type: ability
    icon: steeltoe-boots
    abilities:
      - text: +3 To-Hit, 1d10 damage. Once a turn. The target loses 1 AP.
        test: attack
        target: chosen
        ap: 1
        bonus: 3
        damage: 1d10
        uses: 1
        per: turn
        results:
          - { do: ap, value: -1 }
  - powers/dark-sight
