name: Stealth
type: skill
icon: hooded-figure
description: Hiding and moving unheard, opposed by Acute Senses. It opens the way to an Ambush or a Backstab.
characteristic: agility
use: open
defence: acute-senses
abilities:
  - name: Hidden
    moment: rider
    text: Win a Stealth test against a watcher and you are Hidden until you attack or harm someone. In mid-fight that takes Vanish. Foes must find you before they can target you, and your Backstab needs no further test unless they are Battle-Ready.
    when: stealth opposed
    target: self
    grants: broken-by-attack
    until: encounter
  - name: Vanish
    rank: 3
    moment: action
    text: With cover, shadow or a crowd at hand, test with Advantage to become Hidden in mid-fight. Target the sharpest watcher.
    tags: advantage unseen-target combat-test
    ap: "1"
    target: chosen
    range: 300
    test: contest
    defence: acute-senses
  - name: Shadow Step
    rank: 6
    moment: action
    text: While Hidden, move 10 ft more and stay so.
    when: self:hidden
    uses: 1
    per: turn
    modifiers:
      - { stat: movement, value: "10" }
    turns: 1
    tags: move
  - name: Ghost Strike
    rank: 9
    moment: boost
    text: Attack and stay Hidden, hit or miss.
    when: attack self:hidden
    uses: 1
    per: encounter
    grants: unseen
