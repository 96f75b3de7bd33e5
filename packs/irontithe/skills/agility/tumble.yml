name: Tumble
type: skill
icon: tumbleweed
description: Rolling with blasts, shoves and falls, and coming up on your feet.
characteristic: agility
use: open
abilities:
  - name: Light on the Feet
    moment: passive
    text: +1 a point to resist being knocked Prone, pushed or Grappled.
    modifiers:
      - { stat: test, value: "@rank", when: resist prone|push|grapple }
  - name: Emergency Roll
    rank: 3
    moment: area
    text: Dive up to 10 ft, clear of an area effect before it lands.
    when: "!fear !intimidation"
    ap: "1"
    reaction: free
    uses: 1
    per: turn
    results:
      - { do: negate }
    tags: move
  - name: Sure Footing
    rank: 6
    moment: passive
    text: Each encounter, the first Prone that would land on you does not. A fall never leaves you Prone.
    modifiers:
      - { stat: ignoreFirst, value: "1", when: condition prone }
  - name: Death Roll
    rank: 9
    moment: wouldFall
    text: When a physical blow would fell you, pass TN 12 to stay standing on 1 Wound.
    when: physical
    uses: 1
    per: encounter
    test: dv
    tn: "12"
    results:
      - { do: survive }
