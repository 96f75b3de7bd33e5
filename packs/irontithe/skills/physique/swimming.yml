name: Swimming
type: skill
icon: waves
description: Moving and fighting in water.
characteristic: physique
use: open
abilities:
  - name: Water Competency
    moment: passive
    text: You swim 1 ft a point for each AP, and no slower than you walk from 5 points; the GM keeps that count. You hold your breath for 2 minutes a point. Armour drags on every Swimming test.
    grants: swimmer
  - name: In the Water
    rank: 3
    moment: action
    text: Mark yourself as being in water, for this skill's other abilities. Dismiss the effect when you climb out.
    when: "!self:submerged"
    grants: submerged
    until: dismissed
  - name: Subsurface Combat
    rank: 3
    moment: passive
    text: Water does not hamper your fighting or casting, and foes who cannot swim attack you there at Disadvantage.
    modifiers:
      - { stat: incoming, edge: disadvantage, when: attack self:submerged !other:swimmer }
  - name: Powerful Current
    rank: 6
    moment: action
    text: In or beside water, Grapple a foe and drag them in. No current carries you off course.
    tags: move
    ap: "2"
    uses: 1
    per: encounter
    target: chosen
    test: contest
    defence: brawling
    results:
      - { do: condition, what: grappled }
  - name: Cold Plunge
    rank: 6
    moment: rider
    text: One who cannot swim is Stunned when your Powerful Current drags them in.
    when: powerful-current
    only: "!other:swimmer"
    results:
      - { do: condition, what: stunned }
  - name: Aquatic Predator
    rank: 9
    moment: passive
    text: In water you move twice as fast, in any direction.
    grants: swift-swimmer
  - name: Hold Under
    rank: 9
    moment: aura
    text: Each turn, a Grappled foe beside you in the water who cannot swim must pass Physique DV 10 + your points or gain Exhausted. At 3 stacks they start to drown.
    when: self:submerged
    target: enemies
    area: 5
    only: other:grappled !other:swimmer
    test: resist
    tn: 10 + @rank
    defence: physique
    results:
      - { do: condition, what: exhausted }
