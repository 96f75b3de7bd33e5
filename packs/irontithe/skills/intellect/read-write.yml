name: Read/Write
type: skill
icon: quill-ink
description: Each point is one language that you speak, read and write.
characteristic: intellect
use: trained
picks: language
abilities:
  - name: Lettered
    moment: passive
    narrative: true
    text: You can copy, translate and compose in each of your languages.
  - name: Ancient Script
    rank: 3
    moment: action
    narrative: true
    text: You can make sense of writing that is archaic, torn or half rotted away.
    tags: mental ask-gm
  - name: Scroll Scribe
    rank: 6
    moment: action
    text: In an hour, with Vellum and Ink, copy a scroll that you carry or a spell that you know. Any caster of its discipline can cast the copy once.
    when: "!self:fighting"
    results:
      - { do: item, what: vellum-and-ink, value: "-1" }
    procedure: scribe
