name: Performance
type: skill
icon: lyre
description: Music, theatre and oratory. Its tests add Charisma as well as its points.
characteristic: charisma
use: presence
abilities:
  - name: Command the Room
    moment: passive
    text: Among more than five people you hold the eye when you wish. Charisma tests have Advantage while you perform or address a crowd.
    modifiers:
      - { stat: test, edge: advantage, when: charisma !resist, toggle: true, label: Performing or addressing a crowd }
  - name: Cover
    slug: distracting-cover
    rank: 3
    moment: action
    text: While you perform, your companions have Advantage on Stealth and Thieving. It ends when you stop or are interrupted.
    target: allies
    only: "!other:self"
    modifiers:
      - { stat: test, edge: advantage, when: stealth|thieving !resist }
    procedure: performance
  - name: Crowd Reading
    rank: 6
    moment: action
    narrative: true
    text: After 10 minutes before an audience, the GM tells you one true and useful thing about it.
    tags: mental ask-gm
  - name: The Rally
    rank: 9
    moment: action
    text: Perform for a whole turn. For 3 turns your side has +2 To-Hit and +2 Mitigation, and is proof against Fear. It ends if you are Silenced, Stunned or Unconscious.
    when: "!self:silenced !self:stunned"
    tags: whole-turn
    uses: 1
    per: session
    target: allies
    results:
      - { do: cure, what: fear }
    modifiers:
      - { stat: toHit, value: "2" }
      - { stat: mitigation, value: "2" }
      - { stat: immune, value: "1", when: fear }
    turns: 3
    procedure: performance
