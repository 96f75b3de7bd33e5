name: Ring of the Reprieve
type: gear
icon: ring
description: |
  A king’s pardon, signed and sealed, with the name left blank.

  _Starter relic, not from the rulebook._
price: 1200
secret:
  unidentified: true
  name: Lead Signet
  img: systems/irontithe/icons/ring.svg
  price: 2
  looks: The seal is too worn to read.
  dv: 11
  notes: Each reprieve is someone else’s sentence. Somewhere a stranger drops dead, and in time their families compare dates.
abilities:
  - name: Reprieve
    text: Once an adventure, damage that would fell you takes no Wounds at all.
    moment: wouldFall
    uses: 1
    per: adventure
    results:
      - { do: negate }
