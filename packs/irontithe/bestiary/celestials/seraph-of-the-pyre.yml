name: Seraph of the Pyre
type: creature
icon: angel-wings
tint: "#7a6220"
description: |
  Six wings, all alight. It says not to be afraid, as a formality.

  _Starter creature, not from the rulebook._
gmNotes: It makes the party Kneel once, and offers terms. If they are refused it starts with whoever is least clean.
tier: elite
traits: [celestial, flying]
wounds: 54
ap: 4
defense: 8
mitigation: 3
characteristics: { charisma: 6 }
movement: 50
immunities: [disease, fear, burning]
items:
  - name: Burning Brand
    type: ability
    icon: flaming-trident
    abilities:
      - text: +4 To-Hit, 1d10 + 3 magical damage.
        test: attack
        target: chosen
        ap: 1
        bonus: 4
        damage: 1d10 + 3
        magical: true
        tags: holy weapon
      - name: Kindle
        text: "Its first attack each turn, if it hits: Agility TN 7 or start Burning."
        moment: rider
        uses: 1
        per: turn
        test: resist
        defence: agility
        tn: 7
        tags: fire
        results:
          - { do: condition, what: burning }
  - spells/kindled-mercy
  - spells/searing-rebuke
  - spells/kneel
  - powers/dark-sight
