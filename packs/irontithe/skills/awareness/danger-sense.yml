name: Danger Sense
type: skill
icon: awareness
description: The prickle that comes a heartbeat before trouble does.
characteristic: awareness
use: open
abilities:
  - name: Threat Radar
    moment: passive
    narrative: true
    text: Surprise never leaves you unable to act. If the GM runs a surprise round, you take part at half your Initiative.
  - name: Ambush Instinct
    rank: 3
    moment: passive
    text: Being surrounded gives nobody a free Backstab on you. Within 50 ft of an ambush, the GM tells you that something is amiss, and no more.
    grants: unflankable
  - name: Sixth Sense
    rank: 6
    moment: wouldFall
    text: When an attack would fell you, throw yourself aside and take 2 less damage a point.
    when: attack
    ap: "1"
    reaction: free
    uses: 1
    per: encounter
    results:
      - { do: reduce, value: "@rank * 2" }
  - name: Precognitive Edge
    rank: 9
    moment: passive
    text: +1 Initiative a point.
    modifiers:
      - { stat: initiative, value: "@rank" }
  - name: Premonition
    rank: 9
    moment: action
    narrative: true
    text: Stop short of a disastrous act. The GM says whether the danger was real, but not what it was.
    uses: 1
    per: session
    tags: mental ask-gm yes-or-no
