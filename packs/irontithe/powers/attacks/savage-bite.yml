name: Savage Bite
type: ability
icon: fangs
description: |
  For a hunter that sets its prey up for others.

  _Our own power, not from the rulebook._
abilities:
  - text: +3 To-Hit, 1d10 + 2 damage.
    test: attack
    target: chosen
    ap: 1
    bonus: 3
    damage: 1d10 + 2
  - name: Pull Down
    text: "Its first attack each turn, if it hits: Physique TN 7, or fall Prone."
    moment: rider
    uses: 1
    per: turn
    test: resist
    defence: physique
    tn: 7
    results:
      - { do: condition, what: prone }
