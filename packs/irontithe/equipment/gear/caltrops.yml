name: Caltrops
type: consumable
icon: caltrops
description: However they land, one point is up.
abilities:
  - text:
      Everyone within 5 ft of a point up to 10 ft away loses 2 Wounds and, for 2 turns, 15 ft of movement. Agility TN
      7 negates it. They lie there for the encounter, and catch whoever walks in.
    ap: 1
    target: chosen
    range: 10
    area: 5
    zone: true
    until: encounter
    test: resist
    defence: agility
    tn: 7
    results:
      - { do: wounds, value: 2 }
    skill: awareness
    modifiers:
      - { stat: movement, value: -15 }
    turns: 2
price: 5
weight: 2
