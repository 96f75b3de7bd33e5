name: Hare’s Form
type: spell
icon: rabbit
description: |
  Hunters have stepped on one before they saw it.

  You look like a wild animal, with +4 on Disguise and +2 on Stealth tests, but cannot cast. It lasts until you
  dismiss it, or attack.

  _Starter spell, not from the rulebook._
discipline: druidism
tn: 8
ap: 2
target: self
until: dismissed
modifiers:
  - { stat: test, value: 4, when: disguise }
  - { stat: test, value: 2, when: stealth }
grants: cannot-cast broken-by-attack
