name: Herd Seer
type: creature
icon: animal-skull
tint: "#5c3d1e"
description: |
  Blind, antlered and carried on a litter of shields. It reads the future in whoever is nearest.

  _Starter creature, not from the rulebook._
gmNotes: It beats the Blood Drum over the herd, and then picks off the boldest foe with Death’s Face. It is frail, but sees one blow coming each turn.
tier: standard
traits: [beastman]
wounds: 20
ap: 3
defense: 6
coin: 10
mitigation: 1
characteristics: { willpower: 4 }
standing:
  - { id: foreseen.foreseen, answer: always }
items:
  - name: Skull Staff
    type: ability
    icon: skull-staff
    abilities:
      - text: +2 To-Hit, 1d10 damage.
        test: attack
        tags: weapon
        target: chosen
        ap: 1
        bonus: 2
        damage: 1d10
  - name: Foreseen
    type: ability
    icon: third-eye
    abilities:
      - text: Once a turn, an attack on it has Disadvantage.
        moment: declared
        uses: 1
        per: turn
        results:
          - { do: hinder }
  - spells/leech-spirit
  - spells/deaths-face
  - spells/blood-drum
  - powers/dark-sight
