name: The Brood Queen
type: creature
icon: masked-spider
tint: "#4a4a26"
description: |
  The wood has been silent for a year, and white for a month.

  _Our own creature, not from the rulebook._
gmNotes:
  She webs the ground and feeds on what sticks. Her young come when she is hurt, so keep a blast in hand and do not be
  caught in the web then.
tier: boss
strength: 300
temper: weakest
size: giant
traits: [beast]
wounds: 380
ap: 5
defense: 8
mitigation: 2
movement: 35
coin: 120
immunities: [pinned, poison]
items:
  - name: Fangs
    type: ability
    icon: spider-face
    abilities:
      - text: +6 To-Hit, reach 10 ft, 1d10 + 12 damage.
        test: attack
        target: chosen
        ap: 1
        bonus: 6
        damage: 1d10 + 12
        range: 10
  - name: Sheet Web
    type: ability
    icon: spider-web
    abilities:
      - text:
          "Once a turn, everyone within 10 ft of a point up to 40 ft away: Agility TN 8, or be Pinned. The area stays
          for 3 turns."
        ap: 1
        uses: 1
        per: turn
        test: resist
        defence: agility
        tn: 8
        target: chosen
        range: 40
        area: 10
        zone: true
        turns: 3
        results:
          - { do: condition, what: pinned }
  - name: Wrapped Up
    type: ability
    icon: cobweb
    abilities:
      - text: +1d10 damage against a target that is Pinned.
        moment: passive
        modifiers:
          - { stat: damage, value: 1d10, when: other:pinned }
  - name: Feels the Threads
    type: ability
    icon: spider-eye
    abilities:
      - text: It sees 60 ft in the dark, and can target the Hidden.
        moment: passive
        grants: sees-hidden
        darkvision: 60
  - name: The Sac Splits
    type: ability
    icon: egg-clutch
    abilities:
      - text: At half Wounds, it summons 2 Barn Spiders beside it.
        moment: bloodied
        results:
          - { do: summon, what: Barn Spider, value: 2 }
