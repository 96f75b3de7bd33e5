name: Debt Collector
type: creature
icon: devil-mask
tint: "#6b1f1a"
description: |
  A polite grey figure with a ledger bound in somebody.

  _Starter creature, not from the rulebook._
gmNotes: It puts the Evil Eye on the debtor and leeches from the back. It would always sooner bargain, and its terms
  are always worse than the fight.
tier: standard
traits: [daemon]
wounds: 26
ap: 3
defense: 7
coin: 66
mitigation: 1
characteristics: { willpower: 3 }
magicalMitigation: 3
immunities: [burning]
standing:
  - { id: interest.interest, answer: always }
items:
  - name: Quill
    type: ability
    icon: quill
    abilities:
      - text: +2 To-Hit, 1d10 damage.
        test: attack
        tags: weapon
        target: chosen
        ap: 1
        bonus: 2
        damage: 1d10
  - name: Interest
    type: ability
    icon: scroll-quill
    abilities:
      - text: Whoever damages it with a spell loses 3 Wounds.
        moment: damaged
        when: cast
        target: other
        results:
          - { do: wounds, value: 3 }
  - spells/leech-spirit
  - spells/evil-eye
  - spells/grave-whisper
  - powers/dark-sight
