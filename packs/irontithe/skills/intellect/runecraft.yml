name: Runecraft
type: skill
icon: rune-stone
description: Cutting power into stone and steel. It is a craft, and casts no spells. An item bears one rune, and a new one replaces it.
characteristic: intellect
use: trained
abilities:
  - name: Rune of the Edge
    moment: action
    text: "A house rune for a weapon: +1 damage. It takes an hour, 1 Rune Dust and a test against DV 7."
    when: "!self:fighting"
    test: dv
    tn: "7"
    results:
      - { do: item, what: rune-dust, value: "-1" }
    modifiers:
      - { stat: damage, value: "1" }
    procedure: inscribe
  - name: Rune of Warding
    moment: action
    text: "A house rune for armour or a shield: +1 magical Mitigation. It takes an hour, 1 Rune Dust and a test against DV 7."
    when: "!self:fighting"
    tags: on-armour
    test: dv
    tn: "7"
    results:
      - { do: item, what: rune-dust, value: "-1" }
    modifiers:
      - { stat: mitigation, value: "1", when: magical }
    procedure: inscribe
  - name: Rune of Seeking
    rank: 3
    moment: action
    text: "A house rune for a weapon: +1 To-Hit. It takes an hour, 2 Rune Dust and a test against DV 9."
    when: "!self:fighting"
    test: dv
    tn: "9"
    results:
      - { do: item, what: rune-dust, value: "-2" }
    modifiers:
      - { stat: toHit, value: "1" }
    procedure: inscribe
  - name: Rune of Stone
    rank: 3
    moment: action
    text: "A house rune for armour or a shield: +1 physical Mitigation. It takes an hour, 2 Rune Dust and a test against DV 9."
    when: "!self:fighting"
    tags: on-armour
    test: dv
    tn: "9"
    results:
      - { do: item, what: rune-dust, value: "-2" }
    modifiers:
      - { stat: mitigation, value: "1", when: physical }
    procedure: inscribe
  - name: Rune of Rending
    rank: 6
    moment: action
    text: "A house rune for a weapon: 3 points of Mitigation ignored. It takes an hour, 4 Rune Dust and a test against DV 12."
    when: "!self:fighting"
    test: dv
    tn: "12"
    results:
      - { do: item, what: rune-dust, value: "-4" }
    modifiers:
      - { stat: pierce, value: "3" }
    procedure: inscribe
