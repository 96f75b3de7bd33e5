name: Heron’s Patience
type: weapon
icon: barbed-spear
description: |
  Made by a small people with large neighbours.

  _Starter relic, not from the rulebook._
category: polearm
range: 10
price: 400
weight: 3
secret:
  unidentified: true
  name: Fishing Spear
  img: systems/irontithe/icons/barbed-spear.svg
  price: 3
  looks: Long in the barb, and bound with grey feathers.
  dv: 8
  notes: The fen folk lend it, and never give it. They will ask for it back, politely, once.
abilities:
  - name: Under the Ribs
    text: Against a foe larger than you, it has +2 To-Hit and ignores 3 points of Mitigation.
    moment: passive
    modifiers:
      - { stat: toHit, value: 2, when: other:larger }
      - { stat: pierce, value: 3, when: other:larger }
