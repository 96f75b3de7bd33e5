name: Dying Curse
type: ability
icon: cursed-star
description: |
  A price for the last blow.

  _Our own power, not from the rulebook._
abilities:
  - text: "As it falls, whoever dealt the blow: Resolve TN 7, or be Shaken."
    moment: felled
    test: resist
    defence: resolve
    tn: 7
    target: other
    results:
      - { do: condition, what: shaken }
