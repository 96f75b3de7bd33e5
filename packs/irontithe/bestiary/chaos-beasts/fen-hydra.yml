name: Fen Hydra
type: creature
icon: hydra
tint: "#55265e"
description: |
  The last hero to try counted five heads. There are more now.

  _Starter creature, not from the rulebook._
gmNotes:
  It out-heals a careless party, and has nearly twice the bites once it is half dead. Set it Burning, and save your
  best blows for the second half.
tier: boss
size: giant
traits: [chaos-beast]
wounds: 245
ap: 4
defense: 7
mitigation: 3
movement: 20
immunities: [poison, lesserPoison, greaterPoison, blinded]
items:
  - name: Snapping Head
    type: ability
    icon: snake
    abilities:
      - text: +5 To-Hit, reach 15 ft, 1d10 + 5 damage.
        test: attack
        target: chosen
        ap: 1
        bonus: 5
        damage: 1d10 + 5
        range: 15
        tags: melee
  - name: Marsh Breath
    type: ability
    icon: poison-gas
    abilities:
      - text: "Once an encounter, enemies in a 20 ft cone: Physique TN 8 or suffer Lesser Poison."
        ap: 2
        uses: 1
        per: encounter
        target: enemies
        area: 20
        shape: cone
        test: resist
        defence: physique
        tn: 8
        tags: poison
        results:
          - { do: condition, what: lesserPoison }
  - name: Two for Every One
    type: ability
    icon: hydra-shot
    abilities:
      - text: Regains 10 Wounds as its turn starts, unless it is Burning. Surrounding it earns no Backstab.
        moment: passive
        grants: unflankable
        modifiers:
          - { stat: regenerate, value: 10, when: "!self:burning" }
  - name: New Heads
    type: ability
    icon: hydra
    abilities:
      - text: "At half Wounds, the stumps sprout: it has +3 AP for the rest of the encounter."
        moment: bloodied
        modifiers:
          - { stat: ap, value: 3 }
  - powers/dark-sight
