name: Hard to Kill
type: ability
icon: grave-flowers
description: |
  It gets up once.

  _Our own power, not from the rulebook._
abilities:
  - text: Once an encounter, damage that would fell it leaves it at 5 Wounds, unless that damage is holy or fire.
    moment: wouldFall
    when: "!holy !fire !burning"
    uses: 1
    per: encounter
    results:
      - { do: survive, value: 5 }
