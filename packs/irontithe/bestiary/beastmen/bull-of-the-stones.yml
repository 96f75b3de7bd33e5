name: Bull of the Stones
type: creature
icon: minotaur
tint: "#5c3d1e"
description: |
  The herds leave it captives at the old stone ring, and do not stay to watch.

  _Starter creature, not from the rulebook._
gmNotes: It tosses one foe out of the line, and then sweeps the rest. Surrounding it is what it wants.
tier: elite
size: large
traits: [beastman]
wounds: 47
ap: 4
defense: 7
coin: 25
mitigation: 2
movement: 35
items:
  - name: Gore
    type: ability
    icon: bull-horns
    abilities:
      - text: +4 To-Hit, 1d10 + 4 damage.
        test: attack
        target: chosen
        ap: 1
        bonus: 4
        damage: 1d10 + 4
      - name: Toss
        text: "Its first attack each turn, if it hits: Physique TN 8, or be pushed 15 ft and fall Prone."
        moment: rider
        uses: 1
        per: turn
        test: resist
        defence: physique
        tn: 8
        tags: push prone
        results:
          - { do: push, value: 15 }
          - { do: condition, what: prone }
  - name: Reaping Axe
    type: ability
    icon: axe-swing
    abilities:
      - text: +4 To-Hit, reach 10 ft, 2d10 + 2 damage. One roll strikes up to three targets.
        test: attack
        tags: weapon
        target: chosen
        ap: 2
        bonus: 4
        damage: 2d10 + 2
        count: 3
        range: 10
  - equipment/greataxe
