name: Leaderless
type: ability
icon: tattered-banner
description: |
  Rewards a party that goes for the head.

  _Our own power, not from the rulebook._
abilities:
  - text: As it falls, its allies within 60 ft are Shaken.
    moment: felled
    target: allies
    area: 60
    only: "!other:self"
    results:
      - { do: condition, what: shaken }
