name: Hedge Wizard
type: creature
icon: wizard-face
tint: "#3d4452"
description: |
  Thrown out of two colleges and one county.

  _Starter creature, not from the rulebook._
gmNotes: He wards himself, hides behind hirelings and slows whoever comes for him. The first real wound sends him
  through his smoke and out of a window.
tier: standard
temper: skirmish
traits: [mortal]
wounds: 20
ap: 3
defense: 6
coin: 25
characteristics: { intellect: 4 }
standing:
  - { id: pocketful-of-smoke.pocketful-of-smoke, answer: always }
items:
  - name: Walking Stick
    type: ability
    icon: bo
    abilities:
      - text: +1 To-Hit, 1d10 damage.
        test: attack
        tags: weapon
        target: chosen
        ap: 1
        bonus: 1
        damage: 1d10
  - name: Pocketful of Smoke
    type: ability
    icon: smoke-bomb
    abilities:
      - text: Once an encounter, an attack that hits him misses instead.
        moment: hit
        uses: 1
        per: encounter
        results:
          - { do: negate }
  - spells/cinder-dart
  - spells/warding-angle
  - spells/rime-lance
  - spells/unravel
  - equipment/healing-draught
