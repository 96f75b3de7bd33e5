name: Tithe-Reeve’s Scales
type: gear
icon: scales
description: |
  They know what everything is worth, and what everyone is hiding.

  _Starter relic, not from the rulebook._
price: 300
weight: 1
secret:
  unidentified: true
  name: Brass Scales
  img: systems/irontithe/icons/scales.svg
  price: 5
  looks: A pocket balance. One pan hangs low when people talk.
  dv: 8
  cursed: true
  notes: Everyone feels assessed. The chain unhooks for one who gives away a tenth of all that they own.
abilities:
  - name: True Weight
    text: +3 to Evaluate and Insight tests.
    moment: passive
    modifiers:
      - { stat: test, value: 3, when: evaluate|insight }
  - name: Reeve’s Welcome
    text: −3 to Charm and Seduction tests.
    moment: passive
    tags: curse
    modifiers:
      - { stat: test, value: -3, when: charm|seduction }
