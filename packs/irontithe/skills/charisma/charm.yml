name: Charm
type: skill
icon: charm
description: Winning someone over. They choose whether to oppose it with Zealotry or Insight.
characteristic: charisma
use: open
defence: zealotry insight
abilities:
  - name: Beguile
    moment: action
    text: In a fight, a Charm test takes 1 AP and one target, and is a control effect.
    when: self:fighting
    tags: charm combat-test
    ap: "1"
    target: chosen
    range: 60
    test: contest
    defence: zealotry insight
    control: true
  - name: Winning Ways
    moment: rider
    text: "Win a Charm test against someone and they are Charmed for the encounter: they trust you, and are loath to cross you."
    when: charm opposed
    results:
      - { do: condition, what: charmed }
    grants: allured
    until: encounter
  - name: Second Thoughts
    moment: aura
    text: Each round, one whom you have Charmed tries to shake it off.
    target: everyone
    only: other:charmed other:allured-by-you
    test: contest
    defence: zealotry insight
    results:
      - { do: cure, what: charmed, on: failure }
      - { do: dispel, what: winning-ways, on: failure }
    procedure: wear-down
  - name: Lingering Allure
    rank: 3
    moment: passive
    text: Each try to shake off your charm is harder by 1 than the last.
    grants: wears-down
  - name: Willing Hand
    rank: 6
    moment: action
    text: Someone whom you have Charmed does you one fair favour, so long as it would not ruin or kill them.
    target: chosen
    range: 60
    only: other:charmed
    uses: 1
    per: encounter
    tags: each-target
    grants: obliging
    until: encounter
