name: Scything Blade
type: trap
icon: crescent-blade
description: |
  A slot in the wall at the height of a knee, and a counterweight that winds it back.

  _Starter trap, not from the rulebook._
notice: 9
disarm: 10
resets: true
abilities:
  - text: Agility TN 9, or take 2d10 + 3 damage and gain 1 Bleeding.
    target: chosen
    test: resist
    tn: "9"
    defence: agility
    damage: 2d10 + 3
    results:
      - { do: condition, what: bleeding }
