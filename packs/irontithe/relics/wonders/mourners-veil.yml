name: Mourner’s Veil
type: gear
icon: hood
description: |
  Nobody likes to look at grief.

  _Starter relic, not from the rulebook._
price: 600
weight: 0.1
secret:
  unidentified: true
  name: Black Veil
  img: systems/irontithe/icons/hood.svg
  price: 3
  looks: Good lace, a little stiff with salt.
  dv: 9
  notes: There is one more mourner at every funeral that its wearer attends. She stands a little nearer each time.
abilities:
  - name: Look Away
    text: Once between long rests, attacks on you have Disadvantage for 3 turns. It ends if you attack.
    ap: 1
    uses: 1
    per: rest
    grants: broken-by-attack
    turns: 3
    modifiers:
      - { stat: incoming, edge: disadvantage, when: attack }
