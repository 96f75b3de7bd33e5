name: The Harvest King
type: creature
icon: scarecrow
tint: "#27553a"
description: |
  Every autumn the village crowned him and burned him. This year it rained.

  _Our own creature, not from the rulebook._
gmNotes: "He sends crows at the archers and reaps those who close. At half Wounds he catches light and becomes deadly to
  stand beside: finish him from a distance."
tier: boss
strength: 300
size: large
traits: [fey]
wounds: 515
ap: 4
defense: 8
coin: 60
immunities: [bleeding, poison]
items:
  - name: Scythe
    type: ability
    icon: scythe
    abilities:
      - text: +6 To-Hit, reach 10 ft, 1d10 + 10 damage. One roll strikes up to two targets.
        test: attack
        tags: weapon
        target: chosen
        ap: 1
        bonus: 6
        damage: 1d10 + 10
        count: 2
        range: 10
  - name: Murder of Crows
    type: ability
    icon: crow-dive
    abilities:
      - text: "Once a turn, everyone within 5 ft of a point up to 60 ft away: Agility TN 8, or be Blinded for 1 turn."
        ap: 1
        uses: 1
        per: turn
        test: resist
        defence: agility
        tn: 8
        target: chosen
        range: 60
        area: 5
        results:
          - { do: condition, what: blinded, turns: 1 }
  - name: The Straw Catches
    type: ability
    icon: burning-embers
    abilities:
      - text: "At half Wounds, he goes up like a rick: he has −2 Defense and +15 ft of movement for the rest of the
          encounter."
        moment: bloodied
        modifiers:
          - { stat: defense, value: -2 }
          - { stat: movement, value: 15 }
  - name: Bonfire
    type: ability
    icon: campfire
    abilities:
      - text: At half Wounds or fewer, enemies that start their turn within 10 ft lose 5 Wounds.
        moment: aura
        when: self:bloodied
        target: enemies
        area: 10
        tags: fire
        results:
          - { do: wounds, value: 5 }
  - powers/dark-sight
