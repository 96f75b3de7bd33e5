name: King’s Last Breath
type: trap
icon: skull-crack
description: |
  It was sealed in the tomb with him, and has been going bad ever since. It is for a party that can cure Disease.

  _Starter trap, not from the rulebook._
notice: 12
disarm: 12
abilities:
  - text: Everyone within 10 ft suffers Greater Poison and Disease. Physique TN 11 negates it.
    target: everyone
    area: 10
    test: resist
    tn: "11"
    defence: physique
    results:
      - { do: condition, what: greaterPoison }
      - { do: condition, what: disease }
