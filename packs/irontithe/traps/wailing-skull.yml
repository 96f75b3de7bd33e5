name: Wailing Skull
type: trap
icon: dread-skull
description: |
  It is mortared into the threshold, and has been holding its breath.

  _Starter trap, not from the rulebook._
notice: 10
disarm: 11
resets: true
abilities:
  - name: Wail
    text: Everyone within 20 ft is Shaken. Resolve TN 9 negates it.
    target: everyone
    area: 20
    test: resist
    tn: "9"
    defence: resolve
    magical: true
    tags: fear
    results:
      - { do: condition, what: shaken }
  - name: Alarm
    text: The dead of this place hear it, and know where you are.
    narrative: true
