name: Horned Raider
type: creature
icon: goat
tint: "#5c3d1e"
description: |
  A goat’s head on a ploughman’s shoulders, hung with other people’s spoons and teeth.

  _Starter creature, not from the rulebook._
gmNotes: It butts a foe flat as the fight opens and hacks at them on the ground. It grows worse as it bleeds, so it
  pays to finish one at a time.
tier: standard
traits: [beastman]
wounds: 30
ap: 3
defense: 7
coin: 5
mitigation: 2
movement: 35
items:
  - name: Notched Axe
    type: ability
    icon: battered-axe
    abilities:
      - text: +3 To-Hit, 1d10 + 2 damage.
        test: attack
        tags: weapon
        target: chosen
        ap: 1
        bonus: 3
        damage: 1d10 + 2
  - name: Headlong Butt
    type: ability
    icon: ram
    abilities:
      - text: +3 To-Hit, 1d10 damage. Once a turn.
        test: attack
        target: chosen
        ap: 1
        bonus: 3
        damage: 1d10
        uses: 1
        per: turn
      - name: Bowled Over
        text: A hit forces Physique TN 7 or Prone.
        moment: rider
        test: resist
        defence: physique
        tn: 7
        tags: prone
        results:
          - { do: condition, what: prone }
  - name: Blood Frenzy
    type: ability
    icon: enrage
    abilities:
      - text: +2 damage while at half its Wounds or fewer.
        moment: passive
        modifiers:
          - { stat: damage, value: 2, when: self:bloodied }
  - equipment/battleaxe
