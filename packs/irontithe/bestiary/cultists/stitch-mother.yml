name: Stitch Mother
type: creature
icon: sewing-needle
tint: "#5a1f3a"
description: |
  Nobody leaves the congregation, in whole or in part.

  _Our own creature, not from the rulebook._
gmNotes: She keeps something larger on its feet, and sews shut the party’s caster. She is the one to kill first.
tier: standard
strength: 700
traits: [cultist]
wounds: 95
ap: 3
defense: 9
mitigation: 2
coin: 50
items:
  - name: Long Needle
    type: ability
    icon: stiletto
    abilities:
      - text: +6 To-Hit, 1d10 + 13 damage.
        test: attack
        tags: weapon
        target: chosen
        ap: 1
        bonus: 6
        damage: 1d10 + 13
  - name: Running Repair
    type: ability
    icon: stitched-wound
    abilities:
      - text: Once a turn, one target within 30 ft regains 3d10 Wounds.
        ap: 1
        uses: 1
        per: turn
        target: chosen
        range: 30
        healing: 3d10
  - name: Sew Shut
    type: ability
    icon: silenced
    abilities:
      - text: "Once a turn, one target within 30 ft: Agility TN 9, or have −3 To-Cast for 2 turns."
        ap: 1
        uses: 1
        per: turn
        test: resist
        defence: agility
        tn: 9
        tags: hostile
        target: chosen
        range: 30
        modifiers:
          - { stat: toCast, value: -3 }
        turns: 2
  - equipment/surgeons-roll
