name: Gorgon of the Cistern
type: creature
icon: medusa-head
tint: "#55265e"
description: |
  She was the most admired woman in the city, and still stops people in the street.

  _Our own creature, not from the rulebook._
gmNotes:
  She holds a pillared hall and shoots those whom her look has slowed. Come at her from several sides, so that the
  cone takes only one.
tier: elite
strength: 700
traits: [chaos-beast]
wounds: 175
ap: 4
defense: 9
mitigation: 3
coin: 200
immunities: [poison]
standing:
  - { id: living-hair.living-hair, answer: always }
items:
  - name: Horn Bow
    type: ability
    icon: high-shot
    abilities:
      - text: +7 To-Hit within 80 ft, 1d10 + 12 damage.
        test: attack
        tags: weapon
        target: chosen
        ap: 1
        bonus: 7
        damage: 1d10 + 12
        range: 80
  - name: Unveil
    type: ability
    icon: medusa-head
    abilities:
      - text: "Once a turn, everyone in a 20 ft cone: Physique TN 7, or be Frozen for 1 turn. A control effect."
        ap: 2
        uses: 1
        per: turn
        test: resist
        defence: physique
        tn: 7
        target: chosen
        area: 20
        shape: cone
        control: true
        results:
          - { do: condition, what: frozen, turns: 1 }
  - name: Living Hair
    type: ability
    icon: snake-bite
    abilities:
      - text: Whoever damages it in melee loses 2 Wounds.
        moment: damaged
        when: melee
        target: other
        results:
          - { do: wounds, value: 2 }
  - equipment/recurve
  - powers/dark-sight
