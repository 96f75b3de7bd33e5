name: Corpse Puffball
type: trap
icon: spotted-mushroom
description: |
  Grey, ripe and as big as a head. It grew from the last one who trod here.

  _Starter trap, not from the rulebook._
notice: 6
disarm: 10
abilities:
  - text: Everyone within 10 ft suffers Lesser Poison. Physique TN 8 negates it.
    target: everyone
    area: 10
    test: resist
    tn: "8"
    defence: physique
    results:
      - { do: condition, what: lesserPoison }
