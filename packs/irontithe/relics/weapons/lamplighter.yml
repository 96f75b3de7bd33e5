name: Lamplighter
type: weapon
icon: broadsword
description: |
  Carried at the head of the night watch, in a city that is now a lake.

  _Starter relic, not from the rulebook._
category: edged
price: 500
weight: 3
secret:
  unidentified: true
  name: Pale Longsword
  img: systems/irontithe/icons/broadsword.svg
  price: 30
  looks: The steel holds the daylight long after dusk.
  dv: 7
  notes: It cannot be dimmed while it is in hand. The drowned watch still follow it, a night’s march behind, waiting to be dismissed.
abilities:
  - name: Watch Light
    text: It sheds light for 20 ft while it is in hand, and has +1 To-Hit.
    moment: passive
    light: 20
    modifiers:
      - { stat: toHit, value: 1 }
