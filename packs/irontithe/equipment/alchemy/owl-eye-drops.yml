name: Owl-Eye Drops
type: consumable
icon: eyedropper
description: |
  Nightshade, mostly. One in each eye, and do not lick the finger.

  _Starter item, not from the rulebook._
price: 25
weight: 0.1
abilities:
  - text: You see 30 ft in the dark, until your next long rest.
    ap: 1
    darkvision: 30
    until: rest
