name: Foxfire Jar
type: consumable
icon: mason-jar
description: |
  Rotten wood and a secret. It needs no flame, and no hand to hold it.

  _Starter item, not from the rulebook._
price: 4
weight: 0.5
abilities:
  - text: Shake it, and you shed light for 10 ft until your next long rest.
    ap: 1
    light: 10
    until: rest
