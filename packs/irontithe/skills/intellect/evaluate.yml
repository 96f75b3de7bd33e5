name: Evaluate
type: skill
icon: magnifying-glass
description: Telling what a thing is, what it is worth and whether it is enchanted.
characteristic: intellect
use: open
abilities:
  - name: Trained Eye
    moment: passive
    text: A thing's being obscure or magical gives you no Disadvantage in appraising it.
    grants: appraiser
  - name: Curse Sight
    rank: 3
    moment: action
    text: Pass the GM's DV to tell, without touching it, whether an object is cursed.
    test: dv
  - name: Arcanist's Eye
    rank: 6
    moment: passive
    text: One look tells you all of an item's magic, with no test.
    grants: reads-magic
