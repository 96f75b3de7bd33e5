name: Sunder
type: mastery
icon: cracked-shield
description: You strike at what the foe fights with.
cost: 100
requires: [blunt|edged, physique:2]
abilities:
  - name: Dent Shield
    moment: boost
    text: If this attack hits, the target's shield gives 1 less Mitigation. Dismiss the effect once it is repaired.
    when: melee !unarmed other:shield
    ap: "1"
    modifiers:
      - { stat: mitigation, value: "-1", when: self:shield }
    until: dismissed
  - name: Damage Weapon
    moment: boost
    text: If this attack hits, the weapon in the target's hand deals 2 less damage. Dismiss the effect once it is repaired.
    when: melee !unarmed other:wielding
    ap: "1"
    procedure: damage-weapon
