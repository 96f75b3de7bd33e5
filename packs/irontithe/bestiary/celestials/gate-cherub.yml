name: Gate Cherub
type: creature
icon: griffin-symbol
tint: "#7a6220"
description: |
  Lion, ox and eagle, with a child’s calm face. It has been told that nobody passes.

  _Starter creature, not from the rulebook._
gmNotes: It never leaves its threshold and never strikes first. Every clumsy blow at it is answered.
tier: standard
temper: guard
traits: [celestial]
wounds: 32
ap: 3
defense: 7
mitigation: 3
immunities: [disease, fear]
standing:
  - { id: turning-sword.turning-sword, answer: always }
items:
  - name: Brazen Paw
    type: ability
    icon: paw
    abilities:
      - text: +3 To-Hit, 1d10 + 2 damage.
        test: attack
        target: chosen
        ap: 1
        bonus: 3
        damage: 1d10 + 2
        tags: holy
  - name: Turning Sword
    type: ability
    icon: spinning-sword
    abilities:
      - text: As its Reaction, it deals 1d10 magical damage to one who misses it in melee.
        moment: missed
        when: melee
        reaction: spends
        target: other
        damage: 1d10
        magical: true
  - powers/dark-sight
