name: Assayer’s Glass
type: gear
icon: magnifying-glass
description: |
  A lens, a touchstone and a low opinion of everyone.

  _Starter item, not from the rulebook._
price: 45
weight: 0.5
equipped: true
abilities:
  - text: +2 to Evaluate tests on what you can hold to the light.
    moment: passive
    modifiers:
      - { stat: test, value: 2, when: evaluate, toggle: true }
