name: Gore Giant
type: creature
icon: giant
tint: "#5c3d1e"
description: |
  The herds follow it as gulls follow a plough.

  _Our own creature, not from the rulebook._
gmNotes:
  It throws boulders at those who bunch at a distance, and bats away those who close. Spread out and come from all
  sides.
tier: elite
strength: 1200
size: giant
traits: [beastman]
wounds: 220
ap: 4
defense: 6
mitigation: 4
movement: 40
coin: 250
items:
  - name: Uprooted Pine
    type: ability
    icon: wood-club
    abilities:
      - text: +8 To-Hit, reach 15 ft, 2d10 + 19 damage. One roll strikes up to two targets. The target is pushed 15 ft.
        test: attack
        tags: melee
        target: chosen
        ap: 2
        bonus: 8
        damage: 2d10 + 19
        count: 2
        range: 15
        results:
          - { do: push, value: 15 }
  - name: Boulder
    type: ability
    icon: stone-sphere
    abilities:
      - text: Once a turn, everyone within 5 ft of a point up to 100 ft away takes 3d10 + 9 damage. Agility TN 10 halves
          it. Those who fail also fall Prone.
        ap: 2
        uses: 1
        per: turn
        test: resist
        defence: agility
        tn: 10
        target: chosen
        range: 100
        area: 5
        resist: half
        damage: 3d10 + 9
        results:
          - { do: condition, what: prone }
