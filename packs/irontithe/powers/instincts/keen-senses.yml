name: Keen Senses
type: ability
icon: beast-eye
description: |
  For a watchdog.

  _Our own power, not from the rulebook._
abilities:
  - text: It sees 60 ft in the dark, and can target the Hidden.
    moment: passive
    grants: sees-hidden
    darkvision: 60
