name: Wings
type: ability
icon: feathered-wing
description: |
  For whatever need not keep to the ground.

  _Our own power, not from the rulebook._
abilities:
  - text: It flies, over terrain, traps and anyone in its way.
    moment: passive
    grants: flying
