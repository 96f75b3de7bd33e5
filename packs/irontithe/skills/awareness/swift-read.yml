name: Swift Read
type: skill
icon: open-book
description: Taking in a page at a glance.
characteristic: awareness
use: open
abilities:
  - name: Speed of Comprehension
    moment: passive
    narrative: true
    text: You read 3 times as fast as others for each point, and miss nothing.
  - name: Photographic Glimpse
    rank: 3
    moment: action
    text: Pass Awareness DV 9 to remember every word of a page that you only glimpsed.
    test: dv
    skill: awareness
    tn: "9"
  - name: Structural Analysis
    rank: 6
    moment: passive
    text: Tampering with a document is plain to you. A master forger must beat your Swift Read + Awareness.
    modifiers:
      - { stat: test, value: "@awareness", when: swift-read, toggle: true, label: Against a forgery }
  - name: Living Archive
    rank: 9
    moment: action
    narrative: true
    text: You forget nothing that you have read. Set two such texts side by side, and the GM gives you a true conclusion.
    uses: 1
    per: session
    tags: mental ask-gm
