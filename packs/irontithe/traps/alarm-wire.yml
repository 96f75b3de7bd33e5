name: Alarm Wire
type: trap
icon: ringing-bell
description: |
  A thread at ankle height, strung with old spoons.

  _Starter trap, not from the rulebook._
notice: 8
disarm: 5
resets: true
abilities:
  - text: The clatter carries to every room nearby. Whoever is there cannot be surprised.
    narrative: true
