name: Gate-Knocker
type: weapon
icon: flat-hammer
description: |
  Cast from the cap of a battering ram, which has not noticed the change.

  _Starter relic, not from the rulebook._
category: blunt
size: large
twoHanded: true
ap: 2
price: 450
weight: 12
secret:
  unidentified: true
  name: Ram-Headed Maul
  img: systems/irontithe/icons/flat-hammer.svg
  price: 20
  looks: The head is a sheep’s, worn nearly smooth.
  dv: 8
  notes: Doors tremble a little as it passes. The town whose gate it broke hangs anyone who carries it.
abilities:
  - name: Open Up
    text: Whoever it hits is pushed 10 ft. Physique TN 8 negates it.
    moment: rider
    test: resist
    skill: physique
    defence: physique
    tn: 8
    results:
      - { do: push, value: 10 }
