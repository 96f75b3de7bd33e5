name: Athletics
type: skill
icon: run
description: Running, jumping and other feats of the body.
characteristic: agility
use: open
abilities:
  - name: Conditioned
    moment: passive
    narrative: true
    text: Every point lets you jump farther and keep up a sprint for longer.
  - name: Physical Force
    rank: 3
    moment: passive
    text: Add Awareness to the damage of ranged weapons.
    modifiers:
      - { stat: damage, value: "@awareness", when: attack ranged }
  - name: Sure-Footed
    rank: 6
    moment: passive
    text: Terrain takes nothing from your movement.
    grants: sure-footed
  - name: Burst
    rank: 9
    moment: action
    text: Move twice as far this turn.
    uses: 1
    per: encounter
    grants: burst
    turns: 1
    tags: move
