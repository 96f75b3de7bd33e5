name: Temple Strangler
type: creature
icon: hooded-assassin
tint: "#5a1f3a"
description: |
  No blood may be spilt before the altar, so the cult keeps a specialist.

  _Starter creature, not from the rulebook._
gmNotes: She goes for a caster, and squeezes while the rest of the cult keeps help away.
tier: standard
temper: weakest
traits: [cultist]
wounds: 19
ap: 3
defense: 8
coin: 12
mitigation: 1
initiative: 3
movement: 35
items:
  - name: Knotted Cord
    type: ability
    icon: rope-coil
    abilities:
      - text: +4 To-Hit, 1d10 + 1 damage.
        test: attack
        tags: weapon
        target: chosen
        ap: 1
        bonus: 4
        damage: 1d10 + 1
      - name: Throttle
        text: "Its first attack each turn, if it hits: Physique TN 7, or be Grappled, and Silenced for 1 turn."
        moment: rider
        uses: 1
        per: turn
        test: resist
        defence: physique
        tn: 7
        tags: grapple
        results:
          - { do: condition, what: grappled }
          - { do: condition, what: silenced, turns: 1 }
  - equipment/contact-poison
