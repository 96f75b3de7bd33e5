name: Sleight of Hand
type: skill
icon: card-pick
description: Palming, planting and misdirection, opposed by Acute Senses.
characteristic: agility
use: open
defence: acute-senses
abilities:
  - name: Always Prepared
    moment: rider
    text: Draw a small weapon from hiding for free. You can also hide 3 small things from any search short of a minute's stripping.
    uses: 1
    per: encounter
    when: paid swap-weapon small-weapon
    replacesCost: true
  - name: The Pass
    rank: 3
    moment: action
    text: Slip a thing to or from a willing neighbour, unseen and with no test. To take it from the unwilling, beat their Awareness.
    target: chosen
    test: contest
    defence: awareness
  - name: Poisoner's Touch
    rank: 6
    moment: action
    text: Beside a melee attack, smear a poison, pick a pocket or switch an object. The target notices only on Awareness DV 8 + your Agility.
    ap: "1"
    target: chosen
    test: resist
    bonus: "@agility"
    tn: 8 + @agility
    defence: awareness
  - name: Now You See It
    rank: 9
    moment: action
    text: With a touch, a foe's weapon, potion or trinket is yours, and they learn of it only on reaching for it. If their eyes are on you, you must beat their Acute Senses.
    uses: 1
    per: encounter
    target: chosen
    test: contest
    defence: acute-senses
    procedure: palm
    tags: hostile
