name: Archangel of the Tally
type: creature
icon: angel-outfit
tint: "#7a6220"
description: |
  It has the list of everything that you have done, and has come to read it aloud.

  _Starter creature, not from the rulebook._
gmNotes:
  It shakes the party and then cuts down the Shaken, twice over. Resolve and cures for fear matter more than armour.
  It counters spells if it has AP left.
tier: boss
size: large
traits: [celestial, flying]
wounds: 260
ap: 5
defense: 9
mitigation: 4
characteristics: { charisma: 8 }
magicalMitigation: 6
movement: 50
immunities: [disease, fear]
items:
  - name: Sword of Account
    type: ability
    icon: winged-sword
    abilities:
      - text: +6 To-Hit, reach 10 ft, 1d10 + 6 magical damage.
        test: attack
        target: chosen
        ap: 1
        bonus: 6
        damage: 1d10 + 6
        range: 10
        magical: true
        tags: holy weapon
      - name: Found Wanting
        text: +1d10 damage against an evil or Shaken target.
        moment: rider
        when: other:evil|other:shaken
        modifiers:
          - { stat: damage, value: 1d10 }
  - name: The Reading
    type: ability
    icon: scroll-unfurled
    abilities:
      - text: "Once an encounter, each enemy that starts its turn within 30 ft: Resolve TN 8 or be Shaken for 2 turns."
        moment: aura
        uses: 1
        per: encounter
        target: enemies
        area: 30
        test: resist
        defence: resolve
        tn: 8
        tags: fear
        results:
          - { do: condition, what: shaken, turns: 2 }
  - name: Nothing Is Hidden
    type: ability
    icon: eye-of-horus
    abilities:
      - text: It may counter-cast without taking the Reactive Stance.
        moment: passive
        grants: always-ready
  - name: The Verdict
    type: ability
    icon: scales
    abilities:
      - text: "At half Wounds, each enemy within 30 ft: Resolve TN 8, or be Shaken for 2 turns."
        moment: bloodied
        test: resist
        defence: resolve
        tn: 8
        tags: fear
        target: enemies
        area: 30
        results:
          - { do: condition, what: shaken, turns: 2 }
  - name: Entered in the Book
    type: ability
    icon: quill-ink
    abilities:
      - text: "As it falls, whoever dealt the blow: Resolve TN 8, or be Blinded for 2 turns."
        moment: felled
        test: resist
        defence: resolve
        tn: 8
        target: other
        results:
          - { do: condition, what: blinded, turns: 2 }
  - spells/searing-rebuke
  - spells/judgement-at-noon
  - powers/dark-sight
