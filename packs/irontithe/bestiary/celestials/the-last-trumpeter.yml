name: The Last Trumpeter
type: creature
icon: trumpet-flag
tint: "#7a6220"
description: |
  It has been standing with the mouthpiece at its lips since the world began, and it is tired.

  _Our own creature, not from the rulebook._
gmNotes: "It blasts the party away and makes them walk back. From half Wounds the final note begins, which hurts the whole party each turn: save your best for that race."
tier: boss
strength: 1200
size: large
traits: [celestial]
wounds: 800
ap: 5
defense: 12
mitigation: 3
movement: 40
immunities: [disease, fear, silenced]
items:
  - name: Bell of the Horn
    type: ability
    icon: trumpet
    abilities:
      - text: +9 To-Hit, reach 10 ft, 1d10 + 20 magical damage.
        test: attack
        tags: holy
        target: chosen
        ap: 1
        bonus: 9
        damage: 1d10 + 20
        range: 10
        magical: true
  - name: Walls Fall
    type: ability
    icon: sonic-shout
    abilities:
      - text: Once a turn, everyone in a 30 ft cone takes 2d10 + 19 magical damage. Physique TN 11 halves it. Those who
          fail are also pushed 20 ft.
        ap: 2
        uses: 1
        per: turn
        test: resist
        defence: physique
        tn: 11
        tags: holy
        target: chosen
        area: 30
        shape: cone
        resist: half
        damage: 2d10 + 19
        magical: true
        results:
          - { do: push, value: 20 }
  - name: Draws Breath
    type: ability
    icon: lungs
    abilities:
      - text: "At half Wounds, it lowers its guard and begins to play: it has −3 Defense and −1 AP for the rest of the
          encounter."
        moment: bloodied
        modifiers:
          - { stat: defense, value: -3 }
          - { stat: ap, value: -1 }
  - name: The Final Note
    type: ability
    icon: sonic-boom
    abilities:
      - text: At half Wounds or fewer, enemies that start their turn within 120 ft lose 8 Wounds.
        moment: aura
        when: self:bloodied
        target: enemies
        area: 120
        tags: holy
        results:
          - { do: wounds, value: 8 }
  - powers/dark-sight
