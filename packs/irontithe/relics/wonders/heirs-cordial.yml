name: Heir’s Cordial
type: consumable
icon: health-potion
description: |
  The patient rallies wonderfully, in front of witnesses.

  _Starter relic, not from the rulebook._
price: 60
weight: 0.5
secret:
  unidentified: true
  name: Red Draught
  img: systems/irontithe/icons/health-potion.svg
  price: 20
  looks: Red and thick, like any healing draught, but sweeter.
  dv: 9
  notes: The apothecary’s mark on the cork is real. She has sold five, and keeps a list.
abilities:
  - name: Rally and Decline
    text: The drinker regains 6 Wounds, and suffers Greater Poison.
    ap: "@house.fullActionAp"
    tags: potion
    healing: 6
    results:
      - { do: condition, what: greaterPoison }
