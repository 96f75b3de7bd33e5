name: Foundling’s Whistle
type: gear
icon: whistle
description: |
  The child was raised in the woods, and the family keeps in touch.

  _Starter relic, not from the rulebook._
price: 400
weight: 0.1
secret:
  unidentified: true
  name: Bone Whistle
  img: systems/irontithe/icons/whistle.svg
  price: 1
  looks: It makes no sound that you can hear.
  dv: 7
  notes: The wolves come because they take the blower for the child. The child is grown now, and wants to know who is using her name.
abilities:
  - name: Call the Family
    text: Once between long rests, two Grey Wolves appear within 30 ft. They fight for you from your side’s next turn, and leave after 4 turns.
    ap: 1
    uses: 1
    per: rest
    target: self
    range: 30
    turns: 4
    results:
      - { do: summon, what: Grey Wolf, value: 2 }
