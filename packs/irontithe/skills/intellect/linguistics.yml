name: Linguistics
type: skill
icon: stone-tablet
description: Cracking ciphers and dead scripts.
characteristic: intellect
use: trained
abilities:
  - name: Decipher
    moment: action
    text: Pass the GM's DV to read a code or an unknown tongue. More points open older and stranger ones.
    test: dv
    tags: mental ask-gm
  - name: Tongue of the First Age
    rank: 6
    moment: action
    text: You may try scripts that have beaten every scholar alive. What comes of reading them is up to the GM.
    test: dv
    tags: mental ask-gm
