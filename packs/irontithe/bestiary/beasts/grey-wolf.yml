name: Grey Wolf
type: creature
icon: wolf-head
tint: "#4a4a26"
description: |
  Lean with winter. The one that you can see is there to be looked at.

  _Starter creature, not from the rulebook._
gmNotes: Wolves go two or three to a target, and only then try to pull it down. A lone wolf slinks away.
tier: minion
traits: [beast]
wounds: 8
ap: 3
defense: 6
movement: 40
initiative: 2
items:
  - name: Bite
    type: ability
    icon: fangs
    abilities:
      - text: +2 To-Hit, 1d10 damage.
        test: attack
        target: chosen
        ap: 1
        bonus: 2
        damage: 1d10
      - name: Drag Down
        text: "Its first attack each turn on a target that it outnumbers, if it hits: Physique TN 6 or fall Prone."
        moment: rider
        uses: 1
        per: turn
        when: outnumbered
        test: resist
        defence: physique
        tn: 6
        tags: prone
        results:
          - { do: condition, what: prone }
  - powers/dark-sight
