name: Draining Touch
type: ability
icon: skeletal-hand
description: |
  The answer to heavy armour.

  _Our own power, not from the rulebook._
abilities:
  - text: +3 To-Hit, 1d10 magical damage. It ignores mundane Mitigation. It regains half the Wounds that it deals.
    test: attack
    target: chosen
    ap: 1
    bonus: 3
    damage: 1d10
    magical: true
    bypass: mundane
    results:
      - { do: drain, value: 50 }
