name: Horse
type: creature
icon: horse-head
tint: "#4a4a26"
description: |
  Broken to the saddle, and to not much else.

  _Starter creature, not from the rulebook._
gmNotes: A rider who targets it and uses Mount takes its size and speed. Left alone, it runs from a fight.
tier: minion
size: large
traits: [beast, steed]
wounds: 14
ap: 2
defense: 6
movement: 60
token: { disposition: 0 }
items:
  - name: Kick
    type: ability
    icon: hoof
    abilities:
      - text: +1 To-Hit, 1d10 + 1 damage.
        test: attack
        target: chosen
        ap: 1
        bonus: 1
        damage: 1d10 + 1
      - name: Shoulder Aside
        text: "Physique TN 6 or fall Prone."
        test: resist
        target: chosen
        ap: 2
        defence: physique
        tn: 6
        results:
          - { do: condition, what: prone }
