name: Eaves Gargoyle
type: creature
icon: gargoyle
tint: "#6b1f1a"
description: |
  The mason swore that he had carved only eleven.

  _Our own creature, not from the rulebook._
gmNotes: It drops on whoever hangs back. Blades skate off it, but it has no guard at all against magic.
tier: standard
strength: 300
temper: weakest
traits: [daemon, flying]
wounds: 54
ap: 3
defense: 7
mitigation: 6
magicalMitigation: 0
movement: 40
immunities: [burning, bleeding, poison]
items:
  - name: Stone Claws
    type: ability
    icon: claws
    abilities:
      - text: +4 To-Hit, 1d10 + 6 damage.
        test: attack
        target: chosen
        ap: 1
        bonus: 4
        damage: 1d10 + 6
  - name: Drop
    type: ability
    icon: falling-rocks
    abilities:
      - text:
          Once an encounter, each enemy within 5 ft takes 1d10 + 4 damage. Agility TN 8 halves it. Those who fail also
          fall Prone.
        ap: 1
        uses: 1
        per: encounter
        test: resist
        defence: agility
        tn: 8
        target: enemies
        area: 5
        resist: half
        damage: 1d10 + 4
        results:
          - { do: condition, what: prone }
  - name: Night Watch
    type: ability
    icon: beast-eye
    abilities:
      - text: It sees 60 ft in the dark, and can target the Hidden.
        moment: passive
        grants: sees-hidden
        darkvision: 60
