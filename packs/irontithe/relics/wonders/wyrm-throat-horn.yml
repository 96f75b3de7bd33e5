name: Wyrm-Throat Horn
type: gear
icon: hunting-horn
description: |
  It is not made from the horn.

  _Starter relic, not from the rulebook._
price: 750
weight: 2
secret:
  unidentified: true
  name: Blackened Horn
  img: systems/irontithe/icons/hunting-horn.svg
  price: 5
  looks: Ridged like a windpipe, and sooty inside.
  dv: 9
  notes: The wyrm had a mate, who knows that voice from forty miles away.
abilities:
  - name: Last Breath
    text: Once between long rests, everyone in a 20 ft cone takes 3d10 magical fire damage. Agility TN 9 halves it.
    ap: 2
    uses: 1
    per: rest
    tags: fire
    target: chosen
    area: 20
    shape: cone
    test: resist
    skill: physique
    defence: agility
    tn: 9
    resist: half
    magical: true
    damage: 3d10
