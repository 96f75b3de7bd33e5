name: Mending Presence
type: ability
icon: healing
description: |
  Keeps minions standing.

  _Our own power, not from the rulebook._
abilities:
  - text: Allies that start their turn within 15 ft regain 3 Wounds.
    moment: aura
    target: allies
    area: 15
    only: "!other:self"
    healing: 3
