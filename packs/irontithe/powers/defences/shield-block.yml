name: Shield Block
type: ability
icon: shield-reflect
description: |
  Favours many light blows over one heavy one.

  _Our own power, not from the rulebook._
abilities:
  - text: As its Reaction, it takes 4 less damage from an attack.
    moment: damaged
    when: attack
    reaction: spends
    results:
      - { do: reduce, value: 4 }
