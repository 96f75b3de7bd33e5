name: Votive Light
type: creature
icon: candle-flame
tint: "#7a6220"
description: |
  A prayer that was meant so sincerely that it got up and left the chapel.

  _Starter creature, not from the rulebook._
gmNotes: It flits behind its betters and mends them. When it is put out it takes its killer’s sight with it.
tier: minion
temper: skirmish
size: small
traits: [celestial, flying]
wounds: 14
ap: 3
defense: 8
movement: 40
immunities: [disease, fear]
standing:
  - { id: last-flare.last-flare, answer: always }
items:
  - name: Pinprick of Dawn
    type: ability
    icon: sparkles
    abilities:
      - text: +2 To-Hit within 30 ft, 1d10 magical damage.
        test: attack
        target: chosen
        ap: 1
        bonus: 2
        damage: 1d10
        range: 30
        magical: true
        tags: holy
  - name: Warm Glow
    type: ability
    icon: glowing-hands
    abilities:
      - text: Once a turn, one target within 5 ft regains 5 Wounds.
        ap: 1
        uses: 1
        per: turn
        target: chosen
        healing: 5
  - name: Last Flare
    type: ability
    icon: star-swirl
    abilities:
      - text: "Whoever fells it in melee: Agility TN 6 or be Blinded for 1 turn."
        moment: wouldFall
        when: melee
        target: other
        test: resist
        defence: agility
        tn: 6
        results:
          - { do: condition, what: blinded, turns: 1 }
  - powers/dark-sight
