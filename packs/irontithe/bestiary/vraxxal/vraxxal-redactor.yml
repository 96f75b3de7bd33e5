name: Vraxxal Redactor
type: creature
icon: android-mask
tint: "#1c3f52"
description: |
  Where it has been, the map is right and the land is blank.

  _Our own creature, not from the rulebook._
gmNotes: It blanks the ground under the casters, and backs away as it shoots. Spells do half against it; send in the
  steel.
tier: standard
strength: 1200
temper: skirmish
traits: [vraxxal, mindless]
wounds: 130
ap: 3
defense: 10
mitigation: 4
immunities: [poison, lesserPoison, greaterPoison, disease, bleeding, fear, compulsion]
items:
  - name: Strike Through
    type: ability
    icon: laser-precision
    abilities:
      - text: +7 To-Hit within 40 ft, 1d10 + 13 magical damage.
        test: attack
        target: chosen
        ap: 1
        bonus: 7
        damage: 1d10 + 13
        range: 40
        magical: true
  - name: Blank Margin
    type: ability
    icon: cube
    abilities:
      - text: "Once an encounter, everyone within 10 ft of a point up to 60 ft away: Willpower TN 12, or have −4 To-Cast
          while inside. The area stays for 3 turns."
        ap: 1
        uses: 1
        per: encounter
        test: resist
        defence: willpower
        tn: 12
        tags: hostile
        target: chosen
        range: 60
        area: 10
        modifiers:
          - { stat: toCast, value: -4 }
        turns: 3
        zone: true
  - name: Unwritten
    type: ability
    icon: cancel
    abilities:
      - text: Halves magical damage.
        moment: passive
        modifiers:
          - { stat: halve, value: 1, when: magical }
  - powers/dark-sight
