name: Vraxxal Storm Plate
type: trap
icon: lightning-arc
description: |
  One flagstone has no dust on it, and the hair lifts on your arms.

  _Starter trap, not from the rulebook._
notice: 12
disarm: 13
resets: true
abilities:
  - text: Take 4d10 magical damage that ignores mundane Mitigation, and gain 2 Stunned. Physique TN 11 halves the damage and avoids the stun.
    target: chosen
    test: resist
    tn: "11"
    defence: physique
    resist: half
    magical: true
    tags: lightning
    damage: 4d10
    bypass: mundane
    results:
      - { do: condition, what: stunned, value: 2 }
