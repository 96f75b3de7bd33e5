name: Tundra Mammoth
type: creature
icon: mammoth
tint: "#4a4a26"
description: |
  The hill has tusks.

  _Our own creature, not from the rulebook._
gmNotes: It scatters the front rank and treads on whoever is left lying. Anyone can hit it; the trouble is how long that
  takes.
tier: elite
strength: 700
size: giant
traits: [beast]
wounds: 210
ap: 3
defense: 5
mitigation: 4
movement: 35
immunities: [cold]
items:
  - name: Tusks
    type: ability
    icon: ivory-tusks
    abilities:
      - text: +7 To-Hit, reach 10 ft, 1d10 + 10 damage.
        test: attack
        target: chosen
        ap: 1
        bonus: 7
        damage: 1d10 + 10
        range: 10
      - name: Fling
        text: "Its first attack each turn, if it hits: Physique TN 9, or be pushed 15 ft and fall Prone."
        moment: rider
        uses: 1
        per: turn
        test: resist
        defence: physique
        tn: 9
        results:
          - { do: push, value: 15 }
          - { do: condition, what: prone }
  - name: Tread
    type: ability
    icon: quake-stomp
    abilities:
      - text: +1d10 damage against a target that is Prone.
        moment: passive
        modifiers:
          - { stat: damage, value: 1d10, when: other:prone }
  - name: Ten Tons
    type: ability
    icon: weight
    abilities:
      - text: Pushes and pulls move it half as far.
        moment: passive
        grants: immovable
