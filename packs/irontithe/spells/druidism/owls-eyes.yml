name: Owl’s Eyes
type: spell
icon: barn-owl
description: |
  The pupils open until there is no white left.

  One target that you touch sees 60 ft in the dark, until its next long rest.

  _Starter spell, not from the rulebook._
discipline: druidism
tn: 6
range: 5
darkvision: 60
until: rest
