name: Highwayman’s Boots
type: gear
icon: leather-boot
description: |
  They were still running when he was cut down.

  _Starter relic, not from the rulebook._
price: 400
weight: 2
secret:
  unidentified: true
  name: Good Boots
  img: systems/irontithe/icons/leather-boot.svg
  price: 6
  looks: Hardly worn, except at the very toes.
  dv: 8
  cursed: true
  notes: They hurry the heart along with the feet. They come off under the gallows where he swung.
abilities:
  - name: Hue and Cry
    text: You have 15 ft more movement.
    moment: passive
    modifiers:
      - { stat: movement, value: 15 }
  - name: Racing Heart
    text: Bleeding takes 3 more Wounds from you.
    moment: passive
    tags: curse
    modifiers:
      - { stat: tick, value: 3, when: bleeding }
