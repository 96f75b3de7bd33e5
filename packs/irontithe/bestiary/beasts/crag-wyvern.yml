name: Crag Wyvern
type: creature
icon: wyvern
tint: "#4a4a26"
description: |
  The shepherds count their flocks in what it leaves.

  _Starter creature, not from the rulebook._
gmNotes:
  It picks on the weakest with its sting, from 15 ft. At half Wounds it crashes, and can be left behind or shot to
  pieces. Have a local mention antitoxin.
tier: boss
temper: weakest
size: giant
traits: [beast, flying]
wounds: 260
ap: 5
defense: 9
mitigation: 2
initiative: 2
movement: 60
items:
  - name: Jaws
    type: ability
    icon: dragon-head
    abilities:
      - text: +5 To-Hit, reach 10 ft, 1d10 + 6 damage.
        test: attack
        target: chosen
        ap: 1
        bonus: 5
        damage: 1d10 + 6
        range: 10
  - name: Sting
    type: ability
    icon: scorpion-tail
    abilities:
      - text: +5 To-Hit, reach 15 ft, 1d10 + 3 damage.
        test: attack
        target: chosen
        ap: 2
        bonus: 5
        damage: 1d10 + 3
        range: 15
        tags: melee
      - name: Black Venom
        text: A hit forces Physique TN 8 or Greater Poison.
        moment: rider
        test: resist
        defence: physique
        tn: 8
        tags: poison
        results:
          - { do: condition, what: greaterPoison }
  - name: Downbeat
    type: ability
    icon: bat-wing
    abilities:
      - text: "Once a turn, everyone else within 15 ft: Physique TN 7, or be pushed 10 ft and fall Prone."
        ap: 1
        uses: 1
        per: turn
        target: everyone
        area: 15
        test: resist
        defence: physique
        tn: 7
        tags: push prone
        results:
          - { do: push, value: 10 }
          - { do: condition, what: prone }
  - name: Torn Wing
    type: ability
    icon: bat-wing
    abilities:
      - text: "At half Wounds, it can no longer fly: it has −45 ft of movement and −3 Defense for the rest of the
          encounter."
        moment: bloodied
        grants: grounded
        modifiers:
          - { stat: movement, value: -45 }
          - { stat: defense, value: -3 }
  - name: Crash
    type: ability
    icon: falling-rocks
    abilities:
      - text: At half Wounds, everyone else within 10 ft takes 1d10 + 4 damage. Agility TN 8 halves it. Those who fail
          also fall Prone.
        moment: bloodied
        test: resist
        defence: agility
        tn: 8
        target: everyone
        area: 10
        resist: half
        damage: 1d10 + 4
        results:
          - { do: condition, what: prone }
