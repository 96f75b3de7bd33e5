name: Dark-Soul
type: skill
icon: evil-moon
description: A soul given to the void, and hateful to all that is hallowed. Each point of Light-Soul cancels one of these.
characteristic: charisma
use: passive
abilities:
  - name: Bane of the Hallowed
    moment: passive
    text: +1 damage a point, by any means, to celestials, fey and the consecrated.
    modifiers:
      - { stat: damage, value: "@rank", when: other:good }
  - name: Corruption
    moment: passive
    narrative: true
    text: Profane blessings, life-draining and rule over the lesser dead all need Dark-Soul, and draw on its points. They are among the Devotion spells.
  - name: Profane Dread
    rank: 3
    moment: action
    text: Celestials, fey and the consecrated within 20 ft must pass Willpower TN 6 or be Shaken.
    uses: 1
    per: encounter
    target: everyone
    area: 20
    only: other:good
    test: resist
    tn: "6"
    defence: willpower
    results:
      - { do: condition, what: shaken }
  - name: Profane Ward
    rank: 6
    moment: passive
    text: +1 Mitigation for every 3 points against celestials, fey and the consecrated.
    modifiers:
      - { stat: mitigation, value: "@rank / 3", when: other:good }
