name: Resolve
type: skill
icon: brain
description: The test that resists Fear and magic that would take hold of the mind.
characteristic: willpower
use: open
abilities:
  - name: Stubborn
    moment: passive
    text: +1 Wound a point, and 1 more for every 3. Your points are your Resist bonus.
    modifiers:
      - { stat: wounds, value: "@rank + @rank / 3" }
      - { stat: resist, value: "@rank" }
  - name: Shake It Off
    rank: 3
    moment: action
    text: Stop being Shaken.
    when: self:shaken
    tags: mental
    uses: 1
    per: turn
    results:
      - { do: cure, what: shaken }
  - name: Unbiddable Mind
    rank: 6
    moment: passive
    text: +2 to resist magic that would compel or Dominate you.
    modifiers:
      - { stat: test, value: "2", when: resist control|compulsion magical|compulsion !fear }
  - name: Iron Bulwark
    rank: 9
    moment: action
    text: Until your next turn, an ally beside you adds your Resist bonus against magic and Fear.
    tags: mental
    uses: 1
    per: turn
    target: chosen
    only: other:ally !other:self
    modifiers:
      - { stat: resist, value: "@rank", when: "!self:creature|magical|fear" }
      - { stat: test, value: "@rank", when: resist resolve !self:creature }
    turns: 1
