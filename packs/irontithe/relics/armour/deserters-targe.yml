name: Deserter’s Targe
type: shield
icon: attached-shield
description: |
  It has come through eleven battles without a scratch.

  _Starter relic, not from the rulebook._
mitigation: 1
enchanted: true
price: 400
weight: 5
secret:
  unidentified: true
  name: Unmarked Targe
  img: systems/irontithe/icons/attached-shield.svg
  price: 10
  looks: The badge has been carefully scraped off.
  dv: 8
  cursed: true
  notes: It keeps its bearer alive by the surest means. It lets go of one who stands last in a retreat.
abilities:
  - name: Not Today
    text: +1 Defense.
    moment: passive
    modifiers:
      - { stat: defense, value: 1 }
  - name: Better Part of Valour
    text: You resist fear with Disadvantage.
    moment: passive
    tags: curse
    modifiers:
      - { stat: test, edge: disadvantage, when: resist fear }
