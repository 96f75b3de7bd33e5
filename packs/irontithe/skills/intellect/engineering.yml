name: Engineering
type: skill
icon: gears
description: Raising walls, setting traps and knowing where to strike to bring either down.
characteristic: intellect
use: trained
abilities:
  - name: Structural Eye
    moment: action
    narrative: true
    text: The GM tells you what holds up any structure in sight, and what it would take to bring it down. Underground, you are first to feel a roof going.
    tags: mental ask-gm
  - name: Build a Trap
    rank: 3
    moment: action
    text: Rig a trap, given time and quiet. Foes spot it at Disadvantage.
    when: "!self:fighting"
    grants: trap-built
    until: dismissed
  - name: Rapid Construction
    rank: 3
    moment: action
    text: You raise defences in half the time, and they give twice the cover. When the trap that you built is sprung, use this on its victims. It deals 1d10, and 1 more a point.
    target: chosen
    count: 10
    range: 1000
    results:
      - { do: dispel, what: build-a-trap, self: true, on: always }
    when: self:trap-built
    damage: 1d10 + @rank
  - name: Controlled Demolition
    rank: 6
    moment: action
    narrative: true
    text: With tools and access to its footings, bring a structure down, steering the fall by 5 ft a point onto as little as 10 ft. Unsteered, the rubble covers 30 ft.
  - name: Master Siege
    rank: 9
    moment: action
    text: Allies in a position that you had 24 hours to fortify gain +1 Defense a point for the encounter. You can also run any siege, and tell how a barrier might be got round.
    target: allies
    modifiers:
      - { stat: defense, value: "@rank" }
    until: encounter
