name: Drowned Man’s Mail
type: armour
icon: chain-mail
description: |
  It has been wet for ninety years, and shows no rust.

  _Starter relic, not from the rulebook._
mitigation: 3
enchanted: true
agilityPenalty: 1
casting: { arcane: 1, devotion: 0, breath: 1 }
price: 600
weight: 40
secret:
  unidentified: true
  name: Damp Chainmail
  img: systems/irontithe/icons/chain-mail.svg
  price: 60
  looks: It smells of low tide.
  dv: 9
  cursed: true
  notes: Its wearer leaves wet footprints, and dreams of a particular harbour. It comes off there.
abilities:
  - name: Sodden
    text: You are immune to fire, and to Burning.
    moment: passive
    modifiers:
      - { stat: immune, value: 1, when: fire|burning }
  - name: Drag in Water
    text: −3 to Swimming tests.
    moment: passive
    modifiers:
      - { stat: test, value: -3, when: swimming }
  - name: Undertow
    text: You have 10 ft less movement.
    moment: passive
    tags: curse
    modifiers:
      - { stat: movement, value: -10 }
