name: Fire Glyph
type: trap
icon: rune-stone
description: |
  A sign scratched in soot, faintly warm to the hand.

  _Starter trap, not from the rulebook._
notice: 10
disarm: 11
abilities:
  - text: Everyone within 5 ft takes 2d10 magical damage and is Burning. Agility TN 9 halves the damage and avoids the flames.
    target: everyone
    area: 5
    test: resist
    tn: "9"
    defence: agility
    resist: half
    magical: true
    tags: fire
    damage: 2d10
    results:
      - { do: condition, what: burning }
