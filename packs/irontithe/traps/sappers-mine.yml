name: Sapper’s Mine
type: trap
icon: mine-explosion
description: |
  Six kegs under the floor, and a flintlock under one board. It would kill a new character outright.

  _Starter trap, not from the rulebook._
notice: 10
disarm: 12
abilities:
  - text: Everyone within 15 ft takes 5d10 + 10 damage, is pushed 15 ft and falls Prone. Agility TN 11 halves the damage and avoids the rest.
    target: everyone
    area: 15
    test: resist
    tn: "11"
    defence: agility
    resist: half
    tags: fire
    damage: 5d10 + 10
    results:
      - { do: push, value: 15 }
      - { do: condition, what: prone }
