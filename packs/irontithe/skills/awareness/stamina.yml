name: Stamina
type: skill
icon: lungs
description: Wind and staying power.
characteristic: awareness
use: passive
abilities:
  - name: Deep Breath
    moment: passive
    text: +1 Wound a point. Each also puts off Exhaustion by a turn.
    modifiers:
      - { stat: wounds, value: "@rank" }
  - name: Iron Lungs
    rank: 3
    moment: passive
    text: Exhausted lasts half as long on you.
    grants: shortens-exhausted
  - name: Relentless Recovery
    rank: 6
    moment: passive
    text: A rest does you its full good in half the time.
    grants: rests-fast
  - name: Second Wind
    rank: 9
    moment: action
    text: End one of Bleeding, Exhausted, Prone, Stunned or Pinned on yourself.
    when: self:bleeding|self:exhausted|self:prone|self:stunned|self:pinned|self:grappled
    ap: "1"
    uses: 1
    per: encounter
    results:
      - { do: relieve, what: bleeding exhausted prone stunned pinned }
