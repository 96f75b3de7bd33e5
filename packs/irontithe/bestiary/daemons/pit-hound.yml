name: Pit Hound
type: creature
icon: hound
tint: "#6b1f1a"
description: |
  Its ribs glow when it breathes in. It has been given your scent by someone you wronged.

  _Starter creature, not from the rulebook._
gmNotes: It runs down whoever is alone, and saves its breath until two or more stand together.
tier: standard
traits: [daemon]
wounds: 28
ap: 3
defense: 7
mitigation: 2
movement: 45
initiative: 2
immunities: [burning]
items:
  - name: Furnace Jaws
    type: ability
    icon: fangs
    abilities:
      - text: +3 To-Hit, 1d10 + 2 damage.
        test: attack
        target: chosen
        ap: 1
        bonus: 3
        damage: 1d10 + 2
  - name: Belch of Cinders
    type: ability
    icon: fire-breath
    abilities:
      - text: Once an encounter, everyone in a 15 ft cone takes 2d10 magical damage. Agility TN 7
          halves it.
        ap: 2
        uses: 1
        per: encounter
        target: chosen
        area: 15
        shape: cone
        test: resist
        defence: agility
        tn: 7
        tags: fire
        resist: half
        damage: 2d10
        magical: true
  - powers/dark-sight
