name: Anchorite’s Shirt
type: armour
icon: shirt
description: |
  She was walled up in it for forty years, and people were cured through the wall.

  _Starter relic, not from the rulebook._
mitigation: 1
enchanted: true
soft: true
price: 450
weight: 3
secret:
  unidentified: true
  name: Hair Shirt
  img: systems/irontithe/icons/shirt.svg
  price: 1
  looks: Goat hair, worn with the rough side in.
  dv: 8
  notes: Two abbeys each claim to own it already. Either would go to some trouble to stay right.
abilities:
  - name: Borne for Others
    text: Your spells heal 3 more Wounds.
    moment: passive
    modifiers:
      - { stat: healing, value: 3, when: spell }
  - name: Drag in Water
    text: −1 to Swimming tests.
    moment: passive
    modifiers:
      - { stat: test, value: -1, when: swimming }
