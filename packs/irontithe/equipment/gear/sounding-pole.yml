name: Sounding Pole
type: gear
icon: wood-stick
description: |
  Ten feet of ash, and shorter after every barrow.

  _Starter item, not from the rulebook._
price: 1
weight: 5
equipped: true
abilities:
  - text: +2 to Acute Senses tests on a floor that you have time to prod.
    moment: passive
    modifiers:
      - { stat: test, value: 2, when: acute-senses, toggle: true }
