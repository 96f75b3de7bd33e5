name: Lip Reading
type: skill
icon: lips
description: Following speech by sight. A speaker who hides their words opposes it with Stealth.
characteristic: awareness
use: open
defence: stealth
abilities:
  - name: Silent Read
    moment: passive
    text: In good light you follow anyone within 50 ft who speaks a language of yours, with no test. Gloom, a beard or a turned head calls for one, at 2 to 4 more DV.
    modifiers:
      - { stat: test, value: "-2", when: lip-reading, toggle: true, label: "Gloom, a beard or a turned head" }
      - { stat: test, value: "-2", when: lip-reading, toggle: true, label: The lips are barely seen }
  - name: Cross-Language
    rank: 3
    moment: action
    text: Pass DV 10 to catch names, numbers and stray words in a tongue that you lack. A natural 10 gives you the shape of the sentence.
    test: dv
    tn: "10"
  - name: Double Audience
    rank: 6
    moment: passive
    narrative: true
    text: You can hold one conversation while reading another, and do both well.
  - name: The Unguarded Moment
    rank: 9
    moment: action
    narrative: true
    text: Watch someone who thinks themselves unobserved. The GM tells you one true thing that they did not mean to show.
    uses: 1
    per: session
    tags: mental ask-gm
