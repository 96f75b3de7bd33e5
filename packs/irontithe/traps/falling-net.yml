name: Falling Net
type: trap
icon: fishing-net
description: |
  Whoever hung it wants you alive, and is not far off.

  _Starter trap, not from the rulebook._
notice: 7
disarm: 6
abilities:
  - text: Everyone within 5 ft is Pinned and falls Prone. Agility TN 8 avoids it.
    target: everyone
    area: 5
    test: resist
    tn: "8"
    defence: agility
    results:
      - { do: condition, what: pinned }
      - { do: condition, what: prone }
