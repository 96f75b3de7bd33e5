name: Oathbroken Knight
type: creature
icon: black-knight-helm
tint: "#3d4452"
description: |
  He scraped the arms from his shield himself.

  _Our own creature, not from the rulebook._
gmNotes:
  He hauls the archer out of the back rank and takes the sting from one blow each round. Many small attacks, or magic,
  get past him.
tier: elite
strength: 700
traits: [mortal, armoured]
wounds: 115
ap: 4
defense: 9
mitigation: 7
magicalMitigation: 3
movement: 25
coin: 180
standing:
  - { id: blank-shield.blank-shield, answer: always }
items:
  - name: Blackened Sword
    type: ability
    icon: two-handed-sword
    abilities:
      - text: +7 To-Hit, 1d10 + 11 damage.
        test: attack
        tags: weapon
        target: chosen
        ap: 1
        bonus: 7
        damage: 1d10 + 11
  - name: Face Me
    type: ability
    icon: gauntlet
    abilities:
      - text: "Once a turn, one target within 30 ft: Resolve TN 9, or be pulled 25 ft. A control effect."
        ap: 1
        uses: 1
        per: turn
        test: resist
        defence: resolve
        tn: 9
        tags: compulsion
        target: chosen
        range: 30
        control: true
        results:
          - { do: push, value: -25 }
  - name: Blank Shield
    type: ability
    icon: shield-reflect
    abilities:
      - text: As its Reaction, it takes 8 less damage from an attack.
        moment: damaged
        when: attack
        reaction: spends
        results:
          - { do: reduce, value: 8 }
  - equipment/bastard-sword
  - equipment/plate
