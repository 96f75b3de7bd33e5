name: Court Clothes
type: gear
icon: ample-dress
description: |
  Last year’s cut, which is near enough out here.

  _Starter item, not from the rulebook._
price: 40
weight: 4
equipped: true
abilities:
  - text: +1 to Charm and Authority tests among people who care what you wear.
    moment: passive
    modifiers:
      - { stat: test, value: 1, when: charm|authority, toggle: true }
