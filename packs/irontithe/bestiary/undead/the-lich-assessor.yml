name: The Lich Assessor
type: creature
icon: skull-in-jar
tint: "#3c4a47"
description: |
  He found an error in the terms of his death, and the matter is still under appeal.

  _Our own creature, not from the rulebook._
gmNotes:
  A frail gunner behind cold ground, who punishes spells. Close with him. At half Wounds he throws everyone off and
  calls his guard, and only fire or holy damage kills him the first time.
tier: boss
strength: 700
temper: skirmish
traits: [undead]
wounds: 275
ap: 5
defense: 10
mitigation: 2
magicalMitigation: 6
coin: 700
immunities: [poison, lesserPoison, greaterPoison, disease, bleeding]
standing:
  - { id: costs-awarded.costs-awarded, answer: always }
  - { id: appeal.appeal, answer: always }
items:
  - name: Writ of Seizure
    type: ability
    icon: death-zone
    abilities:
      - text: +8 To-Hit within 60 ft, 1d10 + 15 magical damage.
        test: attack
        target: chosen
        ap: 1
        bonus: 8
        damage: 1d10 + 15
        range: 60
        magical: true
  - name: Frozen Assets
    type: ability
    icon: frozen-ring
    abilities:
      - text: Once a turn, everyone within 10 ft of a point up to 60 ft away takes 1d10 + 15 magical damage. Physique TN
          10 halves it. Those who fail also have −15 ft of movement while inside. The area stays for 3 turns.
        ap: 2
        uses: 1
        per: turn
        test: resist
        defence: physique
        tn: 10
        tags: cold
        target: chosen
        range: 60
        area: 10
        modifiers:
          - { stat: movement, value: -15 }
        turns: 3
        resist: half
        damage: 1d10 + 15
        magical: true
        zone: true
  - name: Costs Awarded
    type: ability
    icon: scroll-quill
    abilities:
      - text: Whoever damages it with a spell loses 4 Wounds.
        moment: damaged
        when: cast
        target: other
        results:
          - { do: wounds, value: 4 }
  - name: Adjournment
    type: ability
    icon: wind-hole
    abilities:
      - text: "At half Wounds, each enemy within 15 ft: Physique TN 10, or be pushed 20 ft."
        moment: bloodied
        test: resist
        defence: physique
        tn: 10
        target: enemies
        area: 15
        results:
          - { do: push, value: 20 }
  - name: Bailiffs
    type: ability
    icon: raise-skeleton
    abilities:
      - text: At half Wounds, it summons 3 Barrow Housecarls beside it.
        moment: bloodied
        results:
          - { do: summon, what: Barrow Housecarl, value: 3 }
  - name: Appeal
    type: ability
    icon: skull-in-jar
    abilities:
      - text: Once an encounter, damage that would fell it leaves it at 30 Wounds, unless that damage is holy or fire.
        moment: wouldFall
        when: "!holy !fire !burning"
        uses: 1
        per: encounter
        results:
          - { do: survive, value: 30 }
  - powers/dark-sight
