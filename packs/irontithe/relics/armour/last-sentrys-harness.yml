name: Last Sentry’s Harness
type: armour
icon: breastplate
description: |
  Nobody came to relieve him.

  _Starter relic, not from the rulebook._
mitigation: 6
enchanted: true
agilityPenalty: 3
casting: { arcane: 3, devotion: 2, breath: 2 }
price: 1800
weight: 50
secret:
  unidentified: true
  name: Weathered Plate
  img: systems/irontithe/icons/breastplate.svg
  price: 400
  looks: Lichen grows on the side that faced north.
  dv: 11
  cursed: true
  notes: It still thinks that it is on duty. It unbuckles when an officer of the old Empire, living or dead, stands it down.
abilities:
  - name: Hold the Post
    text: You are immune to Fear, and to all that frightens.
    moment: passive
    modifiers:
      - { stat: immune, value: 1, when: fear }
  - name: Drag in Water
    text: −5 to Swimming tests.
    moment: passive
    modifiers:
      - { stat: test, value: -5, when: swimming }
  - name: Never Relieved
    text: You have 15 ft less movement.
    moment: passive
    tags: curse
    modifiers:
      - { stat: movement, value: -15 }
