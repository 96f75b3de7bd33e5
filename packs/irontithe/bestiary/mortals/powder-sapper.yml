name: Powder Sapper
type: creature
icon: grenade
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
wounds: 47
ap: 3
defense: 9
mitigation: 2
coin: 45
items:
  - name: Pistol
    type: ability
    icon: blunderbuss
    abilities:
      - text: +5 To-Hit within 40 ft, 1d10 + 6 damage.
        test: attack
        tags: weapon
        target: chosen
        ap: 1
        bonus: 5
        damage: 1d10 + 6
        range: 40
  - name: Fire Pot
    type: ability
    icon: molotov
    abilities:
      - text: Once an encounter, everyone within 5 ft of a point up to 40 ft away takes 2d10 + 4 damage. Agility TN 8
          halves it. The area stays for 3 turns.
        ap: 2
        uses: 1
        per: encounter
        test: resist
        defence: agility
        tn: 8
        tags: fire
        target: chosen
        range: 40
        area: 5
        resist: half
        damage: 2d10 + 4
        zone: true
        turns: 3
  - name: The Satchel
    type: ability
    icon: bright-explosion
    abilities:
      - text: As it falls, everyone else within 10 ft takes 1d10 + 4 damage. Agility TN 8 halves it. Those who fail also
          be pushed 10 ft.
        moment: felled
        test: resist
        defence: agility
        tn: 8
        tags: fire
        target: everyone
        area: 10
        resist: half
        damage: 1d10 + 4
        results:
          - { do: push, value: 10 }
  - equipment/pistol
