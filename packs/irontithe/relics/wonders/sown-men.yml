name: Sown Men
type: consumable
icon: tooth
description: |
  Three soldiers, packed for travel.

  _Starter relic, not from the rulebook._
price: 200
weight: 0.1
secret:
  unidentified: true
  name: Pouch of Teeth
  img: systems/irontithe/icons/tooth.svg
  price: 0.5
  looks: Three molars, each with a number cut in it.
  dv: 8
  notes: They were promised their discharge after one more battle, and they will want to hear it said.
abilities:
  - name: Sow
    text: Three Barrow Skeletons rise within 20 ft. They fight for you from your side’s next turn, until the encounter ends.
    ap: 2
    target: self
    range: 20
    until: encounter
    results:
      - { do: summon, what: Barrow Skeleton, value: 3 }
