name: Brawling
type: skill
icon: punch
description: Fists, knees and foreheads, and the holds that go with them.
characteristic: physique
use: open
abilities:
  - name: Always Armed
    moment: passive
    text: Unarmed strikes deal +1 damage a point, and tight spaces do not hamper you. An unarmoured foe who is unready or untrained defends badly, which gives you Advantage.
    modifiers:
      - { stat: damage, value: "@rank", when: unarmed }
      - {
          stat: toHit,
          edge: advantage,
          when: unarmed !other:armoured,
          toggle: true,
          label: Foe is unready or untrained,
        }
  - name: Opportunist
    rank: 3
    moment: missed
    text: When a foe beside you misses you, answer with an unarmed strike.
    when: adjacent
    ap: "1"
    reaction: free
    target: other
    results:
      - { do: strike, what: unarmed }
  - name: Dirty Fighter
    rank: 6
    moment: action
    text: Beside your attack, gouge an eye (−2 To-Hit for a turn), punch a kidney (−1 AP next turn) or sweep a leg (Physique DV 8, or more for a steady foe, or fall Prone).
    ap: "1"
    uses: 1
    per: turn
    target: chosen
    procedure: dirty-trick
    tags: hostile
  - name: Brawler's Finish
    rank: 9
    moment: boost
    text: Against a foe who is Prone, Stunned or Grappled, an unarmed strike deals 3d10 + your melee damage bonus, past mundane Mitigation.
    when: unarmed !off-hand other:prone|other:stunned|other:grappled
    ap: "2"
    replacesCost: true
    uses: 1
    per: encounter
    bypass: mundane
    modifiers:
      - { stat: damage, value: 2d10 - @rank }
