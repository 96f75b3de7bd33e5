name: Shockwave
type: ability
icon: wind-hole
description: |
  Resets the field halfway through.

  _Our own power, not from the rulebook._
abilities:
  - text: "At half Wounds, each enemy within 15 ft: Physique TN 7, or be pushed 15 ft and fall Prone."
    moment: bloodied
    test: resist
    defence: physique
    tn: 7
    target: enemies
    area: 15
    results:
      - { do: push, value: 15 }
      - { do: condition, what: prone }
