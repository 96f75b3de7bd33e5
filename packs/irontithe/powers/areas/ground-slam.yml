name: Ground Slam
type: ability
icon: quake-stomp
description: |
  Clears a space, of friends as well.

  _Our own power, not from the rulebook._
abilities:
  - text: "Once a turn, everyone else within 10 ft: Physique TN 7, or be pushed 10 ft and fall Prone."
    ap: 2
    uses: 1
    per: turn
    test: resist
    defence: physique
    tn: 7
    target: everyone
    area: 10
    results:
      - { do: push, value: 10 }
      - { do: condition, what: prone }
