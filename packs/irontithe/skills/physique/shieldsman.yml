name: Shieldsman
type: skill
icon: shield-bash
description: The shield as both wall and weapon.
characteristic: physique
use: passive
abilities:
  - name: Shield Wall
    moment: passive
    text: +1 physical Mitigation a point while you carry a shield.
    modifiers:
      - { stat: mitigation, value: "@rank", when: physical self:shield }
  - name: Shield Bash
    rank: 3
    moment: action
    text: Deal 1d10 + Physique to a foe beside you and shove them 5 ft. They must pass Physique TN 8 or fall Prone.
    when: self:shield
    ap: "1"
    target: chosen
    test: resist
    tn: "8"
    defence: physique
    resist: effects
    damage: 1d10 + @physique
    results:
      - { do: push, value: "5", on: always }
      - { do: condition, what: prone }
  - name: Cover
    slug: shield-cover
    rank: 6
    moment: action
    text: If you do not move this turn, an ally beside you has your Shieldsman Mitigation too until your next.
    when: self:shield
    uses: 1
    per: turn
    target: chosen
    only: other:ally !other:self
    modifiers:
      - { stat: mitigation, value: "@rank", when: physical }
    turns: 1
