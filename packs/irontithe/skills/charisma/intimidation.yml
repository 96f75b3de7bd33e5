name: Intimidation
type: skill
icon: screaming
description: Making someone think better of it. They choose whether to oppose it with Zealotry or Insight.
characteristic: charisma
use: open
defence: zealotry insight
abilities:
  - name: Weight of Reputation
    moment: passive
    text: +2 against someone who has seen you cow another this session, and +2 more if they have seen it twice.
    modifiers:
      - { stat: test, value: "2", when: intimidation !resist, toggle: true, label: They saw you cow someone }
      - { stat: test, value: "2", when: intimidation !resist, toggle: true, label: They saw it twice }
  - name: Stand Down
    rank: 3
    moment: action
    text: Beat one foe within 30 ft, and their next action must be to draw back. It does nothing to the mindless or the fearless.
    tags: intimidation fear
    ap: "1"
    target: chosen
    range: 30
    only: "!other:mindless"
    test: contest
    defence: zealotry insight
    control: true
    grants: standing-down
    turns: 1
  - name: Break the Line
    rank: 6
    moment: action
    text: Foes within 20 ft must pass Willpower DV 8 + your points or be Shaken for a turn. On a natural 1 they suffer Fear instead.
    tags: intimidation
    ap: "1"
    uses: 1
    per: encounter
    target: enemies
    area: 20
    test: resist
    tn: 8 + @rank
    defence: zealotry
    results:
      - { do: condition, what: shaken, turns: 1, on: ordinary }
      - { do: condition, what: fear, on: fumble }
    control: true
  - name: The Last Offer
    rank: 9
    moment: action
    text: Make one demand. Beat the target and they meet it in full, unless that would surely kill them.
    tags: intimidation
    ap: "1"
    uses: 1
    per: session
    target: chosen
    range: 60
    test: contest
    defence: zealotry insight
    control: true
