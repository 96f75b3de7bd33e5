name: Delver’s Eye
type: gear
icon: eyeball
description: |
  A ball of smoky quartz, on a strap that holds it over your own.

  _Starter relic, not from the rulebook._
price: 350
weight: 0.1
secret:
  unidentified: true
  name: Quartz Eyepatch
  img: systems/irontithe/icons/eyeball.svg
  price: 5
  looks: It seems a poor idea to make one out of stone.
  dv: 8
  cursed: true
  notes: It has never seen farther than the end of a gallery, and does not believe in distance. A dwarf of the right clan can talk it loose.
abilities:
  - name: Deep Sight
    text: You see 60 ft in the dark.
    moment: passive
    darkvision: 60
  - name: Short Sight
    text: −2 To-Hit with ranged attacks.
    moment: passive
    tags: curse
    modifiers:
      - { stat: toHit, value: -2, when: ranged }
