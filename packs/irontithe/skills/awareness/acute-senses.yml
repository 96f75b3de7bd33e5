name: Acute Senses
type: skill
icon: semi-closed-eye
description: Seeing, hearing and smelling what is meant to go unnoticed.
characteristic: awareness
use: open
abilities:
  - name: Sharpened Edge
    rank: 3
    moment: passive
    text: +1 to Acute Senses tests.
    modifiers:
      - { stat: test, value: "1", when: acute-senses }
  - name: Combat Awareness
    rank: 6
    moment: passive
    text: Advantage to detect or resist an Ambush. When you spot one, you learn how many wait and where.
    modifiers:
      - { stat: test, edge: advantage, when: resist ambush }
      - { stat: test, edge: advantage, when: acute-senses !ambush, toggle: true, label: Looking for an ambush }
  - name: Predator Sense
    rank: 9
    moment: action
    text: You feel roughly where each living thing within 60 ft is, whatever walls or darkness lie between.
    target: self
    range: 60
    tags: mental
    procedure: sense-life
