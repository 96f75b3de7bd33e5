name: Headsman’s Glass
type: gear
icon: hourglass
description: |
  It measured last requests, and has saved up what was not used.

  _Starter relic, not from the rulebook._
price: 800
weight: 0.5
secret:
  unidentified: true
  name: Small Sandglass
  img: systems/irontithe/icons/hourglass.svg
  price: 6
  looks: The sand is red, and runs a little unevenly.
  dv: 10
  cursed: true
  notes: Its bearer is always waiting for something, and is slow to start. It lets go of one who carries out a condemned man’s last wish.
abilities:
  - name: A Moment More
    text: Once an encounter, gain 2 AP.
    uses: 1
    per: encounter
    results:
      - { do: ap, value: 2 }
  - name: Waiting for the Axe
    text: −2 to resist anything.
    moment: passive
    tags: curse
    modifiers:
      - { stat: test, value: -2, when: resist }
