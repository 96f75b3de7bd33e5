name: Heresiarch’s Crook
type: weapon
icon: wizard-staff
description: |
  It opens the mind, in the way that one opens a gate.

  _Starter relic, not from the rulebook._
category: blunt
price: 900
weight: 3
secret:
  unidentified: true
  name: Scorched Staff
  img: systems/irontithe/icons/wizard-staff.svg
  price: 1
  looks: It has been in a bonfire, and come out the better.
  dv: 11
  cursed: true
  notes: It was burnt with its owner, who still mutters corrections. It lets go of one who reads his last sermon aloud in a church.
abilities:
  - name: Open Mind
    text: +1 To-Cast.
    moment: passive
    modifiers:
      - { stat: toCast, value: 1 }
  - name: Open Door
    text: −3 to resist spells.
    moment: passive
    tags: curse
    modifiers:
      - { stat: test, value: -3, when: resist spell }
