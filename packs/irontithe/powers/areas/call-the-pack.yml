name: Call the Pack
type: ability
icon: wolf-howl
description: |
  Name any creature of the world or the bestiary in its result.

  _Our own power, not from the rulebook._
abilities:
  - text: Once an encounter, it summons 2 Grey Wolves within 30 ft.
    ap: 2
    uses: 1
    per: encounter
    range: 30
    results:
      - { do: summon, what: Grey Wolf, value: 2 }
