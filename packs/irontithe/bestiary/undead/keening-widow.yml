name: Keening Widow
type: creature
icon: floating-ghost
tint: "#3c4a47"
description: |
  She wails for a death in the house. Lately she has been arranging them.

  _Our own creature, not from the rulebook._
gmNotes: Weapons do half, and armour is no help against her touch. Spread out before she keens, and let the casters work.
tier: elite
strength: 300
traits: [undead]
wounds: 70
ap: 4
defense: 8
coin: 40
immunities: [poison, lesserPoison, greaterPoison, disease, bleeding, pinned, grappled]
items:
  - name: Cold Caress
    type: ability
    icon: skeletal-hand
    abilities:
      - text: +5 To-Hit, 1d10 + 6 magical damage. It ignores mundane Mitigation.
        test: attack
        target: chosen
        ap: 1
        bonus: 5
        damage: 1d10 + 6
        magical: true
        bypass: mundane
  - name: Keen
    type: ability
    icon: screaming
    abilities:
      - text:
          Once an encounter, everyone in a 30 ft cone takes 2d10 + 7 magical damage. Resolve TN 8 halves it. Those who
          fail are also Shaken for 2 turns.
        ap: 2
        uses: 1
        per: encounter
        test: resist
        defence: resolve
        tn: 8
        tags: fear
        target: chosen
        area: 30
        shape: cone
        resist: half
        damage: 2d10 + 7
        magical: true
        results:
          - { do: condition, what: shaken, turns: 2 }
  - name: Bodiless
    type: ability
    icon: ghost
    abilities:
      - text: Halves physical damage.
        moment: passive
        modifiers:
          - { stat: halve, value: 1, when: physical }
  - powers/dark-sight
