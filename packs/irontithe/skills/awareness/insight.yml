name: Insight
type: skill
icon: third-eye
description: Reading people. It opposes lies, disguises and every other social skill.
characteristic: awareness
use: open
abilities:
  - name: Wary
    moment: passive
    narrative: true
    text: You notice ill will a moment before it turns to action.
  - name: Read the Room
    rank: 3
    moment: action
    narrative: true
    text: The GM says whether one thing that you were told was a knowing lie, but not what the truth is.
    uses: 1
    per: encounter
    tags: mental ask-gm yes-or-no
