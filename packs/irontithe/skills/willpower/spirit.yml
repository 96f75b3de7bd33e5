name: Spirit
type: skill
icon: aura
description: A soul that drinks in healing and turns harmful magic aside.
characteristic: willpower
use: passive
abilities:
  - name: Warded Soul
    moment: passive
    text: +1 magical Mitigation for every 2 points. A blessing heals you by 1 more a point.
    modifiers:
      - { stat: mitigation, value: "@rank / 2", when: magical }
      - { stat: healed, value: "@rank", when: spell devotion }
  - name: Arcane Sensitivity
    rank: 3
    moment: action
    text: You can tell when magic is at work within 30 ft, though not what kind.
    target: self
    range: 30
    tags: mental yes-or-no
    procedure: sense-magic
  - name: Resonant Vessel
    rank: 6
    moment: action
    text: The next blessing that heals you adds your Willpower.
    tags: mental
    uses: 1
    per: encounter
    modifiers:
      - { stat: healed, value: "@willpower", when: spell devotion }
    until: used
