name: Grasping Limb
type: ability
icon: suckered-tentacle
description: |
  Holds a foe at a distance.

  _Our own power, not from the rulebook._
abilities:
  - text: +3 To-Hit, reach 15 ft, 1d10 + 1 damage.
    test: attack
    tags: melee
    target: chosen
    ap: 1
    bonus: 3
    damage: 1d10 + 1
    range: 15
  - name: Coil
    text: "Its first attack each turn, if it hits: Agility TN 7, or be Grappled."
    moment: rider
    uses: 1
    per: turn
    test: resist
    defence: agility
    tn: 7
    results:
      - { do: condition, what: grappled }
