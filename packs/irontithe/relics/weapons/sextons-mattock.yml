name: Sexton’s Mattock
type: weapon
icon: war-pick
description: |
  It put four hundred people in the ground, and expects them to stay there.

  _Starter relic, not from the rulebook._
category: piercing
price: 350
weight: 5
secret:
  unidentified: true
  name: Muddy Pick
  img: systems/irontithe/icons/war-pick.svg
  price: 6
  looks: The clay on it never quite dries.
  dv: 7
  notes: The sexton’s tally is cut under the grip. One notch has been scratched out, and that one is still walking.
abilities:
  - name: Lie Down
    text: +1d10 damage to Undead.
    moment: passive
    modifiers:
      - { stat: damage, value: 1d10, when: other:undead }
