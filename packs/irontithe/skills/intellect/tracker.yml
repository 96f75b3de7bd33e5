name: Tracker
type: skill
icon: footprint
description: Following a trail, and reasoning out who left it.
characteristic: intellect
use: open
abilities:
  - name: Follow a Trail
    moment: action
    text: "Test against the GM's DV. For every 2 by which you beat it, learn a detail: how many, what kind, in what state, or how long ago."
    test: dv
    procedure: track
  - name: Hard Ground
    moment: passive
    text: Rock, water, snow and rooftops hold little trace, and give you Disadvantage.
    when: "!self:tracks-anywhere"
    modifiers:
      - { stat: test, edge: disadvantage, when: tracker, toggle: true, label: "Over rock, water, snow or rooftops" }
  - name: Read the Trail
    rank: 3
    moment: action
    narrative: true
    text: A trail tells you where its maker is probably bound.
    tags: mental ask-gm
  - name: All Terrain
    rank: 6
    moment: passive
    text: Rock, water, snow and rooftops make your tracking no harder.
    grants: tracks-anywhere
  - name: Sixth Sense
    rank: 9
    moment: action
    text: The GM warns you that a trap or ambush lies on your path within 300 ft, though not what it is.
    uses: 1
    per: session
    target: self
    range: 300
    tags: mental yes-or-no
    procedure: sense-danger
