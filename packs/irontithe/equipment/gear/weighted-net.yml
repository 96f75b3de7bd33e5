name: Weighted Net
type: consumable
icon: fishing-net
description: |
  Good for one catch. Nothing leaves it in one piece.

  _Starter item, not from the rulebook._
price: 8
weight: 4
abilities:
  - text: Thrown at one target within 15 ft and no larger than you, which is Pinned. Agility TN 7 avoids it.
    ap: 1
    target: chosen
    range: 15
    only: "!other:larger"
    test: resist
    skill: awareness
    defence: agility
    tn: 7
    results:
      - { do: condition, what: pinned }
