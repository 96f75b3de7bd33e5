name: Acrobatics
type: skill
icon: acrobatic
description: Balance, vaults and tight squeezes, tested against a DV.
characteristic: agility
use: open
abilities:
  - name: Fluid Movement
    moment: action
    text: Ground that you can vault or scramble over does not slow you, and a pitching deck or icy roof is as good as a floor. Use this on such ground to ignore the terrain for the turn.
    grants: sure-footed
    turns: 1
    tags: move
  - name: Wall Run
    rank: 3
    moment: action
    narrative: true
    text: Spend up to 15 ft of your move running along or up a wall. Finish on something that bears your weight, or fall.
    uses: 1
    per: turn
    tags: move
  - name: Aerial Strike
    rank: 6
    moment: boost
    text: After a vault or a drop, attack with +1 To-Hit and +1d10 damage.
    when: attack
    uses: 1
    per: turn
    modifiers:
      - { stat: toHit, value: "1" }
      - { stat: damage, value: 1d10 }
    tags: move
  - name: Perfect Form
    rank: 9
    moment: action
    text: Pass through occupied squares and draw no free strikes. Target the most alert foe in the way, who opposes with Awareness.
    ap: "2"
    uses: 1
    per: encounter
    target: chosen
    range: 60
    test: contest
    defence: awareness
    tags: move
  - name: Soft Landing
    rank: 9
    moment: passive
    text: You take half damage from a fall.
    modifiers:
      - { stat: halve, value: "1", when: falling }
