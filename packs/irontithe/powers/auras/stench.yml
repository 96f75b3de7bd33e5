name: Stench
type: ability
icon: poison-gas
description: |
  Wears down the front rank.

  _Our own power, not from the rulebook._
abilities:
  - text: "Each enemy that starts its turn within 10 ft: Physique TN 7, or be Fatigued for 1 turn."
    moment: aura
    test: resist
    defence: physique
    tn: 7
    target: enemies
    area: 10
    results:
      - { do: condition, what: fatigued, turns: 1 }
