name: Notary of Chains
type: creature
icon: daemon-pull
tint: "#6b1f1a"
description: |
  Everything that it binds you with, you agreed to.

  _Our own creature, not from the rulebook._
gmNotes: It chains the party where they stand and fines whoever hurts it. It keeps the door while its imps do the work.
tier: elite
strength: 1200
size: large
traits: [daemon]
wounds: 155
ap: 4
defense: 10
mitigation: 5
coin: 400
immunities: [burning]
standing:
  - { id: penalty-clause.penalty-clause, answer: always }
items:
  - name: Binding Clause
    type: ability
    icon: crossed-chains
    abilities:
      - text: +8 To-Hit, reach 20 ft, 1d10 + 13 magical damage.
        test: attack
        tags: melee
        target: chosen
        ap: 1
        bonus: 8
        damage: 1d10 + 13
        range: 20
        magical: true
      - name: Sealed
        text: "Its first attack each turn, if it hits: Physique TN 10, or be Pinned."
        moment: rider
        uses: 1
        per: turn
        test: resist
        defence: physique
        tn: 10
        results:
          - { do: condition, what: pinned }
  - name: Penalty Clause
    type: ability
    icon: scroll-quill
    abilities:
      - text: Whoever damages it in melee loses 3 Wounds.
        moment: damaged
        when: melee
        target: other
        results:
          - { do: wounds, value: 3 }
  - name: Witnesses
    type: ability
    icon: imp-laugh
    abilities:
      - text: Once an encounter, it summons 3 Soot Imps within 30 ft.
        ap: 1
        uses: 1
        per: encounter
        range: 30
        results:
          - { do: summon, what: Soot Imp, value: 3 }
  - powers/dark-sight
