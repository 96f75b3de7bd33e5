name: Hearthstone of Ennet
type: gear
icon: stone-block
description: |
  All that is left of a house where nobody was turned away.

  _Starter relic, not from the rulebook._
price: 550
weight: 4
secret:
  unidentified: true
  name: Sooty Brick
  img: systems/irontithe/icons/stone-block.svg
  price: 0.1
  looks: It is as warm as a cat.
  dv: 7
  notes: It goes cold for a month if its keeper refuses anyone a place at the fire. Anyone.
abilities:
  - name: Come In and Sit
    text: Once between long rests, the ground within 10 ft of you is home for 3 turns. You and your allies regain 4 Wounds as each of your turns starts there.
    ap: 2
    uses: 1
    per: rest
    target: allies
    area: 10
    zone: true
    magical: true
    turns: 3
    modifiers:
      - { stat: regenerate, value: 4 }
