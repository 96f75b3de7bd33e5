name: Drover’s Map
type: gear
icon: treasure-map
description: |
  Fords, tolls and which inns to ride past.

  _Starter item, not from the rulebook._
price: 15
weight: 0.5
equipped: true
abilities:
  - text: +2 to Navigation tests in the country that it shows.
    moment: passive
    modifiers:
      - { stat: test, value: 2, when: navigation, toggle: true }
