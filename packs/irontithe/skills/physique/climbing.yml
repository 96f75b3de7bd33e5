name: Climbing
type: skill
icon: mountain-climbing
description: Getting up walls, cliffs and rigging.
characteristic: physique
use: open
abilities:
  - name: Vertical Movement
    moment: passive
    narrative: true
    text: You climb rough surfaces at half speed with no test, keep a hand free, and cannot be surprised while you do.
  - name: Slick Faces
    moment: passive
    text: Glass, ice and soaked stone give you Disadvantage, if the GM lets you try them at all.
    when: "!self:climbs-anything"
    modifiers:
      - { stat: test, edge: disadvantage, when: climbing, toggle: true, label: "On glass, ice or soaked stone" }
  - name: Free Climber
    rank: 3
    moment: action
    text: Climb a smooth wall or hull at half speed. The DV is about 9.
    test: dv
    tn: "9"
    tags: move
  - name: Rope and Piton
    rank: 3
    moment: passive
    text: With climbing gear you have Advantage, and climb at full speed.
    modifiers:
      - { stat: test, edge: advantage, when: climbing, toggle: true, label: Using climbing gear }
  - name: Combat Climber
    rank: 6
    moment: boost
    text: Drop on a foe from above and attack for no AP, with +1 damage a point. You also fight and cast unhindered from a handhold.
    when: melee
    replacesCost: true
    uses: 1
    per: turn
    modifiers:
      - { stat: damage, value: "@rank" }
    tags: move
  - name: The Impossible Wall
    rank: 9
    moment: passive
    text: You can climb even glass or ice, and no surface gives you Disadvantage. The best line up is obvious to you.
    grants: climbs-anything
