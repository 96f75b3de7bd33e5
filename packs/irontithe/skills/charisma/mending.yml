name: Mending
type: skill
icon: bandage-roll
description: Rough first aid, done with cloth, thread and nerve.
characteristic: charisma
use: open
abilities:
  - name: Mend
    moment: action
    text: Restore 2 Wounds a point and close one stack of Bleeding; any that is left costs 1 less a point. Under pressure, test against a DV from 3 to 15, by how hurt the patient is.
    ap: "@house.mendingAp"
    target: chosen
    only: "!other:gone"
    healing: "@rank * 2"
    results:
      - { do: cure, what: bleeding, value: "1" }
    modifiers:
      - { stat: tick, value: -@rank, when: bleeding !self:stanches }
    procedure: mend
  - name: Stanch
    moment: passive
    text: Your own Bleeding costs you 1 Wound less a turn for each point.
    modifiers:
      - { stat: tick, value: -@rank, when: bleeding }
    grants: stanches
  - name: Triage
    rank: 3
    moment: passive
    text: Stabilising someone costs you no AP.
    modifiers:
      - { stat: cost, value: "-1", when: stabilise }
  - name: Clean Hands
    rank: 6
    moment: rider
    text: When you Mend someone, also end their Bleeding, a Poison or their Disease.
    when: ability mend
    results:
      - { do: relieve, what: bleeding greaterPoison lesserPoison disease }
    tags: mundane
  - name: Steady Under Fire
    rank: 9
    moment: passive
    text: Advantage on Mending tests in a fight.
    modifiers:
      - { stat: test, edge: advantage, when: mending self:fighting }
