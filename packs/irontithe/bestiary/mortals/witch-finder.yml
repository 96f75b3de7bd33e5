name: Witch-Finder
type: creature
icon: sun-priest
tint: "#3d4452"
description: |
  He has never been wrong. Everyone who said otherwise turned out to be a witch.

  _Starter creature, not from the rulebook._
gmNotes: He gags the nearest caster and keeps 1 or 2 AP to counter the others. He blesses any hired men before the
  door goes in.
tier: elite
traits: [mortal, consecrated, armoured]
wounds: 95
ap: 4
defense: 8
coin: 60
mitigation: 3
characteristics: { charisma: 4 }
magicalMitigation: 5
items:
  - name: Blessed Mace
    type: ability
    icon: flanged-mace
    abilities:
      - text: +4 To-Hit, 1d10 + 5 damage.
        test: attack
        target: chosen
        ap: 1
        bonus: 4
        damage: 1d10 + 5
        tags: holy weapon
  - name: Iron Bridle
    type: ability
    icon: manacles
    abilities:
      - text: "One target within 5 ft: Agility TN 7, or be unable to cast for 2 turns. A control effect."
        ap: 2
        target: chosen
        test: resist
        defence: agility
        tn: 7
        control: true
        grants: cannot-cast
        turns: 2
  - name: Smells Sorcery
    type: ability
    icon: nose-side
    abilities:
      - text: It may counter-cast without taking the Reactive Stance.
        moment: passive
        grants: always-ready
  - spells/kindled-mercy
  - spells/litany-of-iron
  - equipment/mace
  - equipment/manacles
