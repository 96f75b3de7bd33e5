name: Banked Ember
type: spell
icon: inner-self
description: |
  The fire under the navel, let up as far as the skin.

  You lose one stack of Bleeding, and shed light for 15 ft for 10 turns.

  _Starter spell, not from the rulebook._
discipline: ki
tn: 6
target: self
light: 15
turns: 10
results:
  - { do: cure, what: bleeding, value: 1 }
