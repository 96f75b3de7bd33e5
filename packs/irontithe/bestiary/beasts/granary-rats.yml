name: Granary Rats
type: creature
icon: rat
tint: "#4a4a26"
description: |
  The floor moves. They have finished the grain.

  _Starter creature, not from the rulebook._
gmNotes: One token is a few dozen rats. Blades find few of them, while any blast ends them.
tier: minion
traits: [beast]
wounds: 7
ap: 3
defense: 5
movement: 25
items:
  - name: Hundred Teeth
    type: ability
    icon: front-teeth
    abilities:
      - text: +2 To-Hit, 1d10 - 1 damage. It ignores mundane Mitigation.
        test: attack
        target: chosen
        ap: 1
        bonus: 2
        damage: 1d10 - 1
        bypass: mundane
  - name: Swarm
    type: ability
    icon: seated-mouse
    abilities:
      - text: Halves the damage of attacks that have no area.
        moment: passive
        modifiers:
          - { stat: halve, value: 1, when: attack !area }
  - powers/dark-sight
