name: Knowledge
type: skill
icon: bookshelf
description: Learning. Each point goes to one field, such as Bestiary, History, Lore, Magic, Races or Religions, and a test adds that field's points.
characteristic: intellect
use: open
picks: field
abilities:
  - name: Total Recall
    rank: 3
    moment: action
    narrative: true
    text: Remember one obscure fact from a field in which you have 3 points, with no test.
    uses: 1
    per: session
    tags: mental ask-gm
  - name: Authority
    slug: field-authority
    rank: 6
    moment: passive
    text: +2 to Knowledge tests in a field in which you have 6 points, and to other tests that it bears on.
    modifiers:
      - { stat: test, value: "2", when: knowledge field-6 }
      - { stat: test, value: "2", when: "!knowledge !resist", toggle: true, label: Within a field of Knowledge }
