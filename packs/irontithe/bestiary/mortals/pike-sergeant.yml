name: Pike Sergeant
type: creature
icon: pikeman
tint: "#3d4452"
description: |
  Thirty years of telling farm boys to stand still.

  _Our own creature, not from the rulebook._
gmNotes: He holds a doorway and shoves back whoever steps up. Those beside him are harder to hit, so pull him out of the
  line.
tier: standard
strength: 300
traits: [mortal, armoured]
wounds: 75
ap: 3
defense: 8
mitigation: 3
coin: 25
items:
  - name: Pike
    type: ability
    icon: spear-hook
    abilities:
      - text: +4 To-Hit, reach 10 ft, 1d10 + 7 damage. The target is pushed 5 ft.
        test: attack
        tags: weapon
        target: chosen
        ap: 1
        bonus: 4
        damage: 1d10 + 7
        range: 10
        results:
          - { do: push, value: 5 }
  - name: Close Ranks
    type: ability
    icon: rally-the-troops
    abilities:
      - text: Allies that start their turn within 10 ft have +1 Defense for 1 turn.
        moment: aura
        target: allies
        area: 10
        only: "!other:self"
        modifiers:
          - { stat: defense, value: 1 }
        turns: 1
  - equipment/pike
