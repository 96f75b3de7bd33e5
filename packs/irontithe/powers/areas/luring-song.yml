name: Luring Song
type: ability
icon: sing
description: |
  Draws one victim away from help.

  _Our own power, not from the rulebook._
abilities:
  - text: "Once a turn, one target within 60 ft: Resolve TN 7, or be pulled 20 ft. A control effect."
    ap: 1
    uses: 1
    per: turn
    test: resist
    defence: resolve
    tn: 7
    tags: compulsion
    target: chosen
    range: 60
    control: true
    results:
      - { do: push, value: -20 }
