name: Moth-Wing Jerkin
type: armour
icon: leather-vest
description: |
  Ten thousand wings, and not a stitch to be seen.

  _Starter relic, not from the rulebook._
mitigation: 1
enchanted: true
price: 500
weight: 4
secret:
  unidentified: true
  name: Dusty Jerkin
  img: systems/irontithe/icons/leather-vest.svg
  price: 8
  looks: Grey leather that leaves a powder on the fingers.
  dv: 9
  notes: Its wearer finds it hard to look away from candles. The burglar who had it made was caught that way.
abilities:
  - name: Soft Landing
    text: +2 to Stealth tests, and you halve falling damage.
    moment: passive
    modifiers:
      - { stat: test, value: 2, when: stealth }
      - { stat: halve, value: 1, when: falling }
  - name: Drag in Water
    text: −2 to Swimming tests.
    moment: passive
    modifiers:
      - { stat: test, value: -2, when: swimming }
