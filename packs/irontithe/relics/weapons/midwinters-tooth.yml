name: Midwinter’s Tooth
type: weapon
icon: plain-dagger
description: |
  An icicle from the year without a thaw.

  _Starter relic, not from the rulebook._
category: piercing
size: small
finesse: true
price: 300
weight: 1
secret:
  unidentified: true
  name: Glass Dagger
  img: systems/irontithe/icons/plain-dagger.svg
  price: 12
  looks: Cloudy, and beaded with damp.
  dv: 8
  notes: It will melt on the day that the hag who grew it dies. She would pay well to know where it is.
abilities:
  - name: Chill
    text: Whoever it hits has 15 ft less movement for 1 turn.
    moment: rider
    turns: 1
    modifiers:
      - { stat: movement, value: -15 }
