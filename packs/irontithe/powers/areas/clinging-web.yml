name: Clinging Web
type: ability
icon: spider-web
description: |
  Closes a way in, or a way out.

  _Our own power, not from the rulebook._
abilities:
  - text: "Once an encounter, everyone within 10 ft of a point up to 30 ft away: Agility TN 7, or be Pinned. The area
      stays for 3 turns."
    ap: 1
    uses: 1
    per: encounter
    test: resist
    defence: agility
    tn: 7
    target: chosen
    range: 30
    area: 10
    zone: true
    turns: 3
    results:
      - { do: condition, what: pinned }
