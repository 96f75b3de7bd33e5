name: Survival
type: skill
icon: campfire
description: Living through cold, heat and hunger.
characteristic: willpower
use: open
abilities:
  - name: Weathered
    moment: passive
    text: +1 Wound a point, +1 magical Mitigation for every 3, and Advantage against cold, heat and hunger.
    modifiers:
      - { stat: wounds, value: "@rank" }
      - { stat: mitigation, value: "@rank / 3", when: magical }
      - {
          stat: test,
          edge: advantage,
          when: survival|physique|willpower,
          toggle: true,
          label: "Against cold, heat or hunger",
        }
  - name: Efficient
    rank: 3
    moment: passive
    text: A day’s rations last you two.
    grants: half-rations
  - name: Trail Rest
    rank: 6
    moment: passive
    text: You are fully rested in half the usual time.
    grants: rests-fast
  - name: Death's Patience
    rank: 9
    moment: wouldFall
    text: When you would fall, take one more turn first. Then you collapse, unless you have been healed.
    uses: 1
    per: encounter
    results:
      - { do: survive }
    grants: unharmed borrowed-time
    turns: 1
    tags: extra-turn
