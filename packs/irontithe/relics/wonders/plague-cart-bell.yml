name: Plague-Cart Bell
type: gear
icon: ringing-bell
description: |
  The dead know what it means, and make way.

  _Starter relic, not from the rulebook._
price: 450
weight: 1
secret:
  unidentified: true
  name: Cracked Handbell
  img: systems/irontithe/icons/ringing-bell.svg
  price: 2
  looks: Tarred on the handle, and stuffed with rag.
  dv: 7
  notes: The living know it too. Rung in a village, it shutters every window for a week.
abilities:
  - name: Bring Them Out
    text: Once an encounter, Undead enemies within 20 ft are pushed 15 ft and fall Prone. Willpower TN 8 negates it.
    ap: 1
    uses: 1
    per: encounter
    target: enemies
    area: 20
    only: other:undead
    test: resist
    defence: willpower
    tn: 8
    magical: true
    results:
      - { do: push, value: 15 }
      - { do: condition, what: prone }
