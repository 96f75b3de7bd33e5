name: Vraxxal Cantor
type: creature
icon: alien-skull
tint: "#1c3f52"
description: |
  A ring of throats around nothing. It is reciting the world as it was before there was one.

  _Starter creature, not from the rulebook._
gmNotes: "It treats magic as an error to correct: it hushes one caster and counters the other. Weapons are the answer."
tier: elite
traits: [vraxxal]
wounds: 75
ap: 4
defense: 8
mitigation: 3
characteristics: { willpower: 5 }
magicalMitigation: 5
immunities: [poison, lesserPoison, greaterPoison, disease, bleeding]
standing:
  - { id: erratum.erratum, answer: always }
items:
  - name: Shear Tone
    type: ability
    icon: sound-waves
    abilities:
      - text: +4 To-Hit within 30 ft, 1d10 + 3 magical damage.
        test: attack
        target: chosen
        ap: 1
        bonus: 4
        damage: 1d10 + 3
        range: 30
        magical: true
  - name: Proofreader
    type: ability
    icon: radar-sweep
    abilities:
      - text: It may counter-cast without taking the Reactive Stance.
        moment: passive
        grants: always-ready
  - name: Erratum
    type: ability
    icon: cancel
    abilities:
      - text: Once an encounter, a harmful spell that has no area does nothing to it.
        moment: spellHit
        when: "!other:ally"
        uses: 1
        per: encounter
        results:
          - { do: negate }
  - spells/word-of-halting
  - spells/word-of-casting-out
  - spells/word-of-hush
  - powers/dark-sight
