name: Wild Boar
type: creature
icon: boar
tint: "#4a4a26"
description: |
  Three hundredweight of gristle and bad temper.

  _Starter creature, not from the rulebook._
gmNotes: Tick Charge when it has run 20 ft or more. It takes its killer with it if it can.
tier: standard
traits: [beast]
wounds: 30
ap: 3
defense: 6
mitigation: 2
movement: 40
standing:
  - { id: up-the-spear.up-the-spear, answer: always }
items:
  - name: Tusks
    type: ability
    icon: ivory-tusks
    abilities:
      - text: +3 To-Hit, 1d10 + 2 damage.
        test: attack
        target: chosen
        ap: 1
        bonus: 3
        damage: 1d10 + 2
      - name: Charge
        text: Once a turn, after running 20 ft, it may add 5 damage to the attack.
        moment: boost
        tags: move
        uses: 1
        per: turn
        modifiers:
          - { stat: damage, value: 5 }
  - name: Up the Spear
    type: ability
    icon: pierced-body
    abilities:
      - text: Whoever fells it in melee takes 1d10 + 2 damage. Agility TN 7 avoids it.
        moment: wouldFall
        when: melee
        target: other
        test: resist
        defence: agility
        tn: 7
        damage: 1d10 + 2
