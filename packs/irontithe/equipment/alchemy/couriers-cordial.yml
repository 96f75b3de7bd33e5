name: Courier’s Cordial
type: consumable
icon: round-bottom-flask
description: |
  The post riders share it with their horses.

  _Starter item, not from the rulebook._
price: 18
weight: 0.5
abilities:
  - text: For 3 turns the drinker gains 20 ft of movement.
    ap: "@house.fullActionAp"
    tags: potion
    turns: 3
    modifiers:
      - { stat: movement, value: 20 }
