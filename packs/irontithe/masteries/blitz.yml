name: Blitz
type: mastery
icon: shield-echoes
description: You run a foe down behind your shield.
cost: 100
requires: [shieldsman:3, physique:2]
abilities:
  - moment: action
    text: After a run of 25 ft, attack for 1d10 + twice your Physique + your Shieldsman points.
    when: self:shield
    ap: "2"
    uses: 1
    per: turn
    target: chosen
    test: attack
    bonus: "@physique"
    damage: 1d10 + @physique * 2 + @skills.shieldsman
    tags: move
