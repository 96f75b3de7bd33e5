name: Cork Jerkin
type: gear
icon: life-jacket
description: |
  Sailors laugh at it, for as long as they can.

  _Starter item, not from the rulebook._
price: 8
weight: 3
equipped: true
abilities:
  - text: +3 to Swimming tests to stay afloat.
    moment: passive
    modifiers:
      - { stat: test, value: 3, when: swimming, toggle: true }
