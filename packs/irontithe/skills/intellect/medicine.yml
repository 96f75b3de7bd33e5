name: Medicine
type: skill
icon: caduceus
description: The physician's slow and certain method.
characteristic: intellect
use: trained
abilities:
  - name: Diagnosis
    moment: action
    text: Examine a patient and you know each thing that ails them, and its remedy. In a fight, a foe must be down.
    target: chosen
    only: other:ally|other:down|!self:fighting
    procedure: diagnose
  - name: Clinical Treatment
    rank: 3
    moment: action
    text: In 10 quiet minutes, restore 3 Wounds a point. A patient can take this once between long rests.
    when: "!self:fighting"
    target: chosen
    only: "!other:treated !other:gone"
    healing: "@rank * 3"
    grants: treated
    until: rest
  - name: Treat Sickness
    rank: 3
    moment: action
    text: With supplies and 30 minutes, pass DV 8 to end a mundane Disease or Poison.
    when: "!self:fighting"
    target: chosen
    test: dv
    tn: "8"
    results:
      - { do: relieve, what: disease greaterPoison lesserPoison }
    tags: mundane
  - name: Surgery
    rank: 6
    moment: action
    text: With tools, an hour and somewhere steady to work, pass DV 12 to repair an injury that would have been for life.
    when: "!self:fighting"
    target: chosen
    test: dv
    tn: "12"
  - name: Battlefield Clarity
    rank: 9
    moment: action
    text: Bring an ally beside you back from 0 Wounds, awake and with 2 Wounds a point.
    ap: "2"
    uses: 1
    per: encounter
    target: chosen
    only: other:down !other:gone
    healing: "@rank * 2"
    results:
      - { do: cure, what: unconscious }
