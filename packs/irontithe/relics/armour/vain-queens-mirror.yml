name: Vain Queen’s Mirror
type: shield
icon: round-shield
description: |
  It has never shown anything that it did not care for.

  _Starter relic, not from the rulebook._
mitigation: 1
enchanted: true
price: 700
weight: 6
secret:
  unidentified: true
  name: Polished Shield
  img: systems/irontithe/icons/round-shield.svg
  price: 25
  looks: Bright enough to shave in, and rather flattering.
  dv: 9
  notes: The queen is still in it, at the very back. She has seen every spell that it turned, and trades gossip for compliments.
abilities:
  - name: Turn Aside
    text: Once an encounter, as your Reaction, halve the damage of a spell that is aimed at you and has no area.
    moment: spellHit
    when: offensive
    reaction: spends
    uses: 1
    per: encounter
    results:
      - { do: halve }
