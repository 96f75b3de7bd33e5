name: Vraxxal Worldwright
type: creature
icon: battle-mech
tint: "#1c3f52"
description: |
  It was sent to level the ground for a different creation. Nobody has told it to stop.

  _Starter creature, not from the rulebook._
gmNotes:
  Anyone can hit it and hardly anyone can hurt it, until the shell comes off and it starts to hurry. Acid, heavy blows
  or the First Register open it sooner.
tier: boss
size: giant
traits: [vraxxal, armoured]
wounds: 255
ap: 4
defense: 5
mitigation: 8
magicalMitigation: 8
movement: 20
immunities: [poison, lesserPoison, greaterPoison, disease, bleeding, fear, compulsion]
items:
  - name: Levelling Arm
    type: ability
    icon: robot-grab
    abilities:
      - text: +5 To-Hit, reach 15 ft, 1d10 + 7 damage.
        test: attack
        target: chosen
        ap: 1
        bonus: 5
        damage: 1d10 + 7
        range: 15
        tags: melee
  - name: Make Flat
    type: ability
    icon: quake-stomp
    abilities:
      - text:
          Once a turn, everyone else within 20 ft takes 1d10 + 4 damage and falls Prone. Agility TN 8 halves the damage
          and avoids the fall.
        ap: 2
        uses: 1
        per: turn
        target: everyone
        area: 20
        test: resist
        defence: agility
        tn: 8
        results:
          - { do: condition, what: prone }
        resist: half
        damage: 1d10 + 4
  - name: Restore from Pattern
    type: ability
    icon: auto-repair
    abilities:
      - text: Once an encounter, it regains 3d10 Wounds and is no longer Burning, Pinned or Blinded.
        ap: 2
        uses: 1
        per: encounter
        healing: 3d10
        results:
          - { do: cure, what: burning pinned blinded }
  - name: Sheds Its Shell
    type: ability
    icon: cracked-shield
    abilities:
      - text: "At half Wounds, it drops its plating: it has −5 Mitigation, +2 AP and +20 ft of movement for the rest of
          the encounter."
        moment: bloodied
        modifiers:
          - { stat: mitigation, value: -5 }
          - { stat: ap, value: 2 }
          - { stat: movement, value: 20 }
  - powers/dark-sight
