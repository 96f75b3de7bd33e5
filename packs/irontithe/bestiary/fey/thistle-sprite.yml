name: Thistle Sprite
type: creature
icon: fairy
tint: "#27553a"
description: |
  A hand high, and keeping a feud that began with your great-grandfather’s plough.

  _Starter creature, not from the rulebook._
gmNotes: Hard to hit and quick to die. Its arrows wear a party down before the real hunt arrives.
tier: minion
temper: skirmish
size: small
traits: [fey, flying]
wounds: 6
ap: 3
defense: 9
movement: 40
initiative: 3
items:
  - name: Elf-Shot
    type: ability
    icon: thorned-arrow
    abilities:
      - text: +3 To-Hit within 40 ft, 1d10 damage.
        test: attack
        target: chosen
        ap: 1
        bonus: 3
        damage: 1d10
        range: 40
      - name: Heavy Lids
        text: "Its first attack each turn, if it hits: Physique TN 5 or be Fatigued for 2 turns."
        moment: rider
        uses: 1
        per: turn
        test: resist
        defence: physique
        tn: 5
        tags: poison
        results:
          - { do: condition, what: fatigued, turns: 2 }
  - powers/dark-sight
