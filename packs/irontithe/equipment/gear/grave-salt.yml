name: Grave Salt
type: consumable
icon: powder
description: |
  Dug from under a churchyard wall. Pour it thick.

  _Starter item, not from the rulebook._
price: 25
weight: 2
abilities:
  - text: A ring of 10 ft around you lies for the encounter. Inside it, you and your allies have +2 Mitigation against Undead and Daemons.
    ap: 2
    target: allies
    area: 10
    zone: true
    until: encounter
    modifiers:
      - { stat: mitigation, value: 2, when: other:undead|other:daemon }
