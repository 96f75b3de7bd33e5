name: Witch-Finder’s Lamp
type: gear
icon: old-lantern
description: |
  It has never failed to find someone.

  _Starter relic, not from the rulebook._
price: 500
weight: 2
secret:
  unidentified: true
  name: Iron Lamp
  img: systems/irontithe/icons/old-lantern.svg
  price: 8
  looks: It burns blue, and seems to need no oil.
  dv: 9
  cursed: true
  notes: It shows its bearer as pitilessly as anyone else. It goes out, and lets go, at a full confession.
abilities:
  - name: Nowhere to Hide
    text: It sheds light for 15 ft, and you can target those who are Hidden.
    moment: passive
    light: 15
    grants: sees-hidden
  - name: Nothing to Hide
    text: Your Stealth and Deception tests have Disadvantage.
    moment: passive
    tags: curse
    modifiers:
      - { stat: test, edge: disadvantage, when: stealth|deception }
