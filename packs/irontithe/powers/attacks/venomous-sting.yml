name: Venomous Sting
type: ability
icon: scorpion-tail
description: |
  A weak blow that goes on hurting.

  _Our own power, not from the rulebook._
abilities:
  - text: +3 To-Hit, 1d10 damage.
    test: attack
    target: chosen
    ap: 1
    bonus: 3
    damage: 1d10
  - name: Venom
    text: "Its first attack each turn, if it hits: Physique TN 7, or suffer Lesser Poison."
    moment: rider
    uses: 1
    per: turn
    test: resist
    defence: physique
    tn: 7
    results:
      - { do: condition, what: lesserPoison }
