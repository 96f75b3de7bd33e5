name: Pitch Pot
type: consumable
icon: fire-bowl
description: |
  For mending boats, and for closing doorways.

  _Starter item, not from the rulebook._
price: 18
weight: 2
abilities:
  - text: The ground within 5 ft of a point up to 20 ft away burns for 2 turns. Anyone who is on it, enters it or starts a turn on it takes 1d10 damage, at most once a turn.
    ap: 2
    tags: fire
    target: chosen
    range: 20
    area: 5
    zone: true
    damage: 1d10
    turns: 2
