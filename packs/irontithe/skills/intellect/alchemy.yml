name: Alchemy
type: skill
icon: round-bottom-flask
description: Brewing draughts, poisons and things that burn.
characteristic: intellect
use: trained
abilities:
  - name: Identification
    moment: passive
    text: You know a compound's kind and strength at sight, and whether it is magical. Only one above DV 8 calls for a test.
    grants: knows-compounds
  - name: Field Synthesis
    rank: 3
    moment: action
    text: Brew a simple item from 1 Reagents in 30 minutes. Failure wastes them, and on a natural 1 a volatile batch goes off in your hands. DV 6 is a house value.
    when: "!self:fighting"
    uses: 3
    per: rest
    test: dv
    tn: "6"
    results:
      - { do: item, what: healing-draught }
      - { do: item, what: alchemists-fire }
      - { do: item, what: antitoxin }
      - { do: item, what: acid-flask }
      - { do: item, what: reagents, value: "-1" }
    tags: half-hour
    procedure: craft
  - name: Advanced Compounds
    rank: 6
    moment: action
    text: Brew a poison, sleep agent or grenade from 3 Reagents in an hour. DV 9 is a house value.
    when: "!self:fighting"
    test: dv
    tn: "9"
    results:
      - { do: item, what: contact-poison }
      - { do: item, what: sleep-agent }
      - { do: item, what: alchemical-grenade }
      - { do: item, what: reagents, value: "-3" }
    procedure: craft
  - name: Masterwork Formula
    rank: 9
    moment: action
    text: Brew one masterwork from 10 Reagents in an hour. The GM sets the DV, usually from 12 to 16.
    when: "!self:fighting"
    uses: 1
    per: rest
    test: dv
    tn: "14"
    results:
      - { do: item, what: philosophers-draught }
      - { do: item, what: knockout-compound }
      - { do: item, what: hardening-agent }
      - { do: item, what: reagents, value: "-10" }
    procedure: craft
