name: Winter Court Lancer
type: creature
icon: mounted-knight
tint: "#27553a"
description: |
  His horse leaves frost in the shape of hoofprints, a little ahead of itself.

  _Our own creature, not from the rulebook._
gmNotes: He strikes, numbs and rides clear, and lays ice where the party must follow. Make him come to you.
tier: standard
strength: 1200
temper: skirmish
size: large
traits: [fey, armoured]
wounds: 100
ap: 3
defense: 11
mitigation: 4
initiative: 4
movement: 60
coin: 100
immunities: [cold]
items:
  - name: Icicle Lance
    type: ability
    icon: ice-spear
    abilities:
      - text: +7 To-Hit, reach 10 ft, 1d10 + 14 damage.
        test: attack
        tags: weapon cold
        target: chosen
        ap: 1
        bonus: 7
        damage: 1d10 + 14
        range: 10
      - name: Numb
        text: "Its first attack each turn, if it hits: Physique TN 9, or gain 1 Stunned."
        moment: rider
        uses: 1
        per: turn
        test: resist
        defence: physique
        tn: 9
        results:
          - { do: condition, what: stunned }
  - name: Black Ice
    type: ability
    icon: frozen-ring
    abilities:
      - text: "Once an encounter, everyone within 10 ft of a point up to 40 ft away: Agility TN 10, or fall Prone. The
          area stays for 3 turns."
        ap: 1
        uses: 1
        per: encounter
        test: resist
        defence: agility
        tn: 10
        tags: cold
        target: chosen
        range: 40
        area: 10
        zone: true
        turns: 3
        results:
          - { do: condition, what: prone }
  - powers/dark-sight
