name: Seduction
type: skill
icon: rose
description: Finding what someone wants and seeming to offer it. They choose whether to oppose it with Zealotry or Insight.
characteristic: charisma
use: open
defence: zealotry insight
abilities:
  - name: Read the Want
    moment: action
    narrative: true
    text: After a minute's talk, the GM tells you what sort of thing a person most longs for.
    tags: mental ask-gm
  - name: The Opening
    rank: 3
    moment: rider
    text: "Win a Seduction test against someone and they are Receptive for the scene: friendly, unguarded and free with answers."
    when: seduction opposed !exploit
    grants: receptive
    until: encounter
  - name: Exploit
    rank: 6
    moment: action
    text: Ask a Receptive target for one thing that they would ordinarily refuse. Beat them, and they agree without wondering why.
    tags: seduction each-target
    target: chosen
    range: 30
    only: other:receptive
    test: contest
    defence: zealotry insight
    uses: 1
    per: encounter
  - name: Loyal Tool
    rank: 9
    moment: action
    text: After an hour with someone who is not hostile, test with Advantage. Win, and they help you as asked for the rest of the session.
    when: "!self:fighting"
    tags: seduction advantage
    uses: 1
    per: session
    target: chosen
    test: contest
    defence: zealotry insight
    grants: loyal
    until: session
