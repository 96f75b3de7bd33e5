name: Deception
type: skill
icon: double-face-mask
description: Lying well, opposed by Insight.
characteristic: charisma
use: open
defence: insight
abilities:
  - name: Baseline
    moment: passive
    narrative: true
    text: You have no tells. Only someone who sets out to catch you lying may test to do so.
  - name: The Confident Lie
    rank: 3
    moment: action
    text: State a falsehood. Beat the listener's Insight, and they act on it for a turn, even in battle.
    ap: "1"
    uses: 1
    per: encounter
    target: chosen
    range: 60
    test: contest
    defence: insight
    control: true
    grants: deceived
    turns: 1
  - name: Plausible Deniability
    rank: 6
    moment: action
    narrative: true
    text: Reveal that something you said earlier this session was meant to mislead. If that could be so, it is.
    uses: 1
    per: session
    tags: mental ask-gm yes-or-no
  - name: Deep Cover
    rank: 9
    moment: passive
    narrative: true
    text: While you live a false identity, magic that detects lies finds none. Mind-reading still can.
