name: Poacher King’s Bow
type: weapon
icon: pocket-bow
description: |
  Cut from a tree that nobody was allowed to touch.

  _Starter relic, not from the rulebook._
category: shortbow
range: 80
ammunition: arrows
price: 550
weight: 2
secret:
  unidentified: true
  name: Green Shortbow
  img: systems/irontithe/icons/pocket-bow.svg
  price: 15
  looks: The stave has put out a leaf.
  dv: 9
  cursed: true
  notes: The wood knows its own, and so does all that lives there. It lets go if it is planted where it was cut.
abilities:
  - name: Heart Shot
    text: +3 damage.
    moment: passive
    modifiers:
      - { stat: damage, value: 3 }
  - name: Marked as Quarry
    text: Beasts and fey attack you with Advantage.
    moment: passive
    tags: curse
    modifiers:
      - { stat: incoming, edge: advantage, when: attack other:beast|other:fey }
