name: Usurer’s Pistol
type: weapon
icon: duel
description: |
  It lends generously.

  _Starter relic, not from the rulebook._
category: blackPowder
size: small
ap: 2
range: 40
damage: 1d10 + 3
ammunition: powder-and-shot
price: 650
weight: 3
secret:
  unidentified: true
  name: Engraved Pistol
  img: systems/irontithe/icons/duel.svg
  price: 100
  looks: Columns of tiny figures run down the barrel.
  dv: 10
  cursed: true
  notes: The figures are an account, and grow with each hit. A Debt Collector holds the other copy, and will close it for a favour.
abilities:
  - name: Principal
    text: +1d10 damage.
    moment: passive
    modifiers:
      - { stat: damage, value: 1d10 }
  - name: Interest
    text: When it hits, you lose 2 Wounds.
    moment: rider
    tags: curse
    results:
      - { do: wounds, value: 2, self: true }
