name: Saint’s Last Tear
type: consumable
icon: holy-water
description: |
  She shed it for the man who lit the fire.

  _Starter relic, not from the rulebook._
price: 300
weight: 0.1
secret:
  unidentified: true
  name: Nearly Empty Phial
  img: systems/irontithe/icons/holy-water.svg
  price: 1
  looks: One drop, at the very bottom.
  dv: 9
  notes: Whoever it saves cannot afterwards hate the one who hurt them, however they try.
abilities:
  - name: Forgive
    text: One target within 5 ft regains 4d10 Wounds and is rid of Bleeding.
    ap: 1
    target: chosen
    magical: true
    healing: 4d10
    results:
      - { do: cure, what: bleeding }
