name: Styptic Powder
type: consumable
icon: salt-shaker
description: |
  Alum and cobweb. It hurts more than the sword did.

  _Starter item, not from the rulebook._
price: 12
weight: 0.1
abilities:
  - text: One target within 5 ft loses two stacks of Bleeding.
    ap: 1
    target: chosen
    results:
      - { do: cure, what: bleeding, value: 2 }
