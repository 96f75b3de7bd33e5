name: Barn Spider
type: creature
icon: hanging-spider
tint: "#4a4a26"
description: |
  Named for its size, as well as for where it is found.

  _Starter creature, not from the rulebook._
gmNotes: It webs from above, and bites only what cannot move. A victim who tears free in time is in little danger.
tier: standard
traits: [beast]
wounds: 24
ap: 3
defense: 7
mitigation: 1
initiative: 2
items:
  - name: Fangs
    type: ability
    icon: spider-face
    abilities:
      - text: +3 To-Hit, 1d10 + 1 damage.
        test: attack
        target: chosen
        ap: 1
        bonus: 3
        damage: 1d10 + 1
      - name: Venom
        text: A hit on a Pinned target forces Physique TN 8 or Lesser Poison.
        moment: rider
        when: other:pinned
        test: resist
        defence: physique
        tn: 8
        tags: poison
        results:
          - { do: condition, what: lesserPoison }
  - name: Web
    type: ability
    icon: spider-web
    abilities:
      - text: "Once a turn, one target within 30 ft: Agility TN 7 or be Pinned."
        ap: 1
        uses: 1
        per: turn
        target: chosen
        range: 30
        test: resist
        defence: agility
        tn: 7
        tags: grapple
        results:
          - { do: condition, what: pinned }
  - powers/dark-sight
