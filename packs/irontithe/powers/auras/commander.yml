name: Commander
type: ability
icon: knight-banner
description: |
  Makes a leader worth killing first.

  _Our own power, not from the rulebook._
abilities:
  - text: Allies that start their turn within 20 ft have +1 To-Hit for 1 turn.
    moment: aura
    target: allies
    area: 20
    only: "!other:self"
    modifiers:
      - { stat: toHit, value: 1 }
    turns: 1
