name: Dark Sight
type: ability
icon: semi-closed-eye
description: |
  For whatever lives where there are no lamps.

  _Our own power, not from the rulebook._
abilities:
  - text: It sees 60 ft in the dark.
    moment: passive
    darkvision: 60
