name: Poacher
type: creature
icon: bowman
tint: "#3d4452"
description: |
  He would hang for the deer, so you are no extra trouble.

  _Starter creature, not from the rulebook._
gmNotes: He shoots from cover and lames whoever comes closest. Caught at arm’s length, he gives up.
tier: minion
traits: [mortal]
wounds: 8
ap: 3
defense: 7
coin: 2
initiative: 1
items:
  - name: Hunting Bow
    type: ability
    icon: pocket-bow
    abilities:
      - text: +2 To-Hit within 80 ft, 1d10 + 1 damage.
        test: attack
        tags: weapon
        target: chosen
        ap: 1
        bonus: 2
        damage: 1d10 + 1
        range: 80
  - name: Leg Snare
    type: ability
    icon: wolf-trap
    abilities:
      - text:
          "Once an encounter, one target within 30 ft steps in a snare laid earlier: Awareness TN 7, or fall Prone and be
          Pinned."
        ap: 1
        uses: 1
        per: encounter
        target: chosen
        range: 30
        test: resist
        defence: awareness
        tn: 7
        tags: prone
        results:
          - { do: condition, what: prone }
          - { do: condition, what: pinned }
  - equipment/shortbow
  - from: equipment/arrows
    quantity: 12
