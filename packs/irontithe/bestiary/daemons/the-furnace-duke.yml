name: The Furnace Duke
type: creature
icon: diablo-skull
tint: "#6b1f1a"
description: |
  A crowned smelter on goat’s legs. Behind the grate in its chest, faces come and go.

  _Starter creature, not from the rulebook._
gmNotes: "Standing near it is a slow death, and fire does nothing to it. Half melted, it is soft and slow: back away and
  finish it from beyond the blast."
tier: boss
size: giant
traits: [daemon]
wounds: 85
ap: 5
defense: 7
coin: 200
mitigation: 5
fear: 6
immunities: [burning, fire]
items:
  - name: Slag Hammer
    type: ability
    icon: flat-hammer
    abilities:
      - text: +5 To-Hit, reach 10 ft, 1d10 + 6 damage.
        test: attack
        tags: weapon
        target: chosen
        ap: 1
        bonus: 5
        damage: 1d10 + 6
        range: 10
  - name: Open the Grate
    type: ability
    icon: lava
    abilities:
      - text:
          Once a turn, everyone within 10 ft of a point up to 40 ft away takes 2d10 magical damage and is Burning. Agility
          TN 8 halves the damage and avoids the flames.
        ap: 3
        uses: 1
        per: turn
        target: chosen
        range: 40
        area: 10
        test: resist
        defence: agility
        tn: 8
        tags: fire
        results:
          - { do: condition, what: burning }
        resist: half
        damage: 2d10
        magical: true
  - name: Smelter’s Heat
    type: ability
    icon: heat-haze
    abilities:
      - text: Enemies that start their turn within 10 ft lose 3 Wounds.
        moment: aura
        target: enemies
        area: 10
        tags: fire
        results:
          - { do: wounds, value: 3 }
  - name: The Grate Bursts
    type: ability
    icon: lava
    abilities:
      - text: "At half Wounds, its casing runs like wax: it has −3 Mitigation and −15 ft of movement for the rest of the
          encounter."
        moment: bloodied
        modifiers:
          - { stat: mitigation, value: -3 }
          - { stat: movement, value: -15 }
  - name: Boiler Goes
    type: ability
    icon: bright-explosion
    abilities:
      - text: As it falls, everyone else within 15 ft takes 2d10 magical damage. Agility TN 8 halves it. Those who fail
          are also pushed 10 ft.
        moment: felled
        test: resist
        defence: agility
        tn: 8
        tags: fire
        target: everyone
        area: 15
        resist: half
        damage: 2d10
        magical: true
        results:
          - { do: push, value: 10 }
  - powers/dark-sight
