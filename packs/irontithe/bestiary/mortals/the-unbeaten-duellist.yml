name: The Unbeaten Duellist
type: creature
icon: fencer
tint: "#3d4452"
description: |
  Forty-one meetings at dawn, and she has never missed breakfast.

  _Our own creature, not from the rulebook._
gmNotes:
  "Few Wounds, and very hard to touch: every miss is punished. Knock her down, outnumber her or use what needs no roll
  To-Hit. Once cut, she stops defending."
tier: boss
strength: 300
temper: skirmish
traits: [mortal]
wounds: 200
ap: 6
defense: 13
mitigation: 1
initiative: 5
movement: 40
coin: 300
standing:
  - { id: stop-thrust.stop-thrust, answer: always }
items:
  - name: Rapier
    type: ability
    icon: sword-brandish
    abilities:
      - text: +7 To-Hit, 1d10 + 11 damage.
        test: attack
        tags: weapon
        target: chosen
        ap: 1
        bonus: 7
        damage: 1d10 + 11
      - name: Envelop
        text: "Its first attack each turn, if it hits: Agility TN 7, or be Disarmed."
        moment: rider
        uses: 1
        per: turn
        test: resist
        defence: agility
        tn: 7
        results:
          - { do: condition, what: disarmed }
  - name: Stop Thrust
    type: ability
    icon: sword-clash
    abilities:
      - text: As its Reaction, it deals 1d10 + 6 damage to one who misses it in melee.
        moment: missed
        when: melee
        reaction: spends
        target: other
        damage: 1d10 + 6
  - name: First Blood in Years
    type: ability
    icon: bleeding-wound
    abilities:
      - text: "At half Wounds, she forgets her schooling: she has −3 Defense and +4 damage for the rest of the encounter."
        moment: bloodied
        modifiers:
          - { stat: defense, value: -3 }
          - { stat: damage, value: 4 }
  - equipment/rapier
