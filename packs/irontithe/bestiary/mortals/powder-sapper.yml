name: Powder Sapper
type: creature
icon: unlit-bomb
tint: "#3d4452"
description: |
  Seven fingers, no eyebrows, and excellent references.

  _Our own creature, not from the rulebook._
gmNotes:
  He fires the ground that the party wants to hold, and backs away. His satchel goes up when he does, among whoever is
  near.
tier: standard
strength: 700
temper: skirmish
traits: [mortal]
wounds: 85
ap: 3
defense: 9
mitigation: 2
coin: 45
items:
  - name: Pistol
    type: ability
    icon: blunderbuss
    abilities:
      - text: +6 To-Hit within 40 ft, 1d10 + 14 damage.
        test: attack
        tags: weapon
        target: chosen
        ap: 1
        bonus: 6
        damage: 1d10 + 14
        range: 40
  - name: Fire Pot
    type: ability
    icon: molotov
    abilities:
      - text: Once an encounter, everyone within 5 ft of a point up to 40 ft away takes 2d10 + 12 damage. Agility TN 9
          halves it. The area stays for 3 turns.
        ap: 2
        uses: 1
        per: encounter
        test: resist
        defence: agility
        tn: 9
        tags: fire
        target: chosen
        range: 40
        area: 5
        resist: half
        damage: 2d10 + 12
        zone: true
        turns: 3
  - name: The Satchel
    type: ability
    icon: bright-explosion
    abilities:
      - text: As it falls, everyone else within 10 ft takes 1d10 + 12 damage. Agility TN 9 halves it. Those who fail are
          also pushed 10 ft.
        moment: felled
        test: resist
        defence: agility
        tn: 9
        tags: fire
        target: everyone
        area: 10
        resist: half
        damage: 1d10 + 12
        results:
          - { do: push, value: 10 }
  - equipment/pistol
