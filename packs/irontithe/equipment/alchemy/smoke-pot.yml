name: Smoke Pot
type: consumable
icon: smoke-bomb
description: |
  Wet straw, sulphur and a short wick.

  _Starter item, not from the rulebook._
price: 15
weight: 1
abilities:
  - text: Smoke hangs within 10 ft of a point up to 30 ft away, for 3 turns. Ranged attacks by or on anyone inside have Disadvantage.
    ap: 1
    target: chosen
    range: 30
    area: 10
    zone: true
    turns: 3
    modifiers:
      - { stat: incoming, edge: disadvantage, when: ranged }
      - { stat: toHit, edge: disadvantage, when: ranged }
