name: Troll-Gut Torc
type: gear
icon: necklace
description: |
  It is still alive, and glad of the company.

  _Starter relic, not from the rulebook._
price: 900
weight: 1
secret:
  unidentified: true
  name: Greenish Torc
  img: systems/irontithe/icons/necklace.svg
  price: 10
  looks: Twisted hide of some kind. The ends have grown together.
  dv: 10
  cursed: true
  notes: In a year its wearer will want their meat raw. It can be burnt off, by someone with a steady hand.
abilities:
  - name: Knit
    text: In an encounter, you regain 2 Wounds as each of your turns starts.
    moment: passive
    modifiers:
      - { stat: regenerate, value: 2 }
  - name: Troll’s Dread
    text: Burning takes 5 more Wounds from you.
    moment: passive
    tags: curse
    modifiers:
      - { stat: tick, value: 5, when: burning }
