name: Thunderous Shot
type: mastery
icon: blunderbuss
description: Whatever you hit is left reeling.
cost: 200
requires: [blackPowder, awareness:3]
abilities:
  - moment: rider
    text: +2 ranged damage. Whoever you hit with black powder gains 1 Stunned, at most once a turn.
    when: attack ranged
    results:
      - { do: condition, what: stunned }
    modifiers:
      - { stat: damage, value: "2" }
    tags: each-target
    uses: 1
    per: turn
    only: blackPowder
