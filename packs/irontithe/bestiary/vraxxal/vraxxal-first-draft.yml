name: Vraxxal First Draft
type: creature
icon: robot-golem
tint: "#1c3f52"
description: |
  The world was going to be this. It has kept the notes.

  _Our own creature, not from the rulebook._
gmNotes:
  Two fights in one. Shelled, it halves weapons and is slow; cracked, it halves magic and is quick. Each half of the
  party has its turn to carry the other.
tier: boss
strength: 1200
size: giant
traits: [vraxxal]
wounds: 280
ap: 4
defense: 9
mitigation: 2
movement: 15
immunities: [poison, lesserPoison, greaterPoison, disease, bleeding, fear, compulsion]
items:
  - name: Rule Line
    type: ability
    icon: laser-blast
    abilities:
      - text: +9 To-Hit within 60 ft, 1d10 + 21 magical damage.
        test: attack
        target: chosen
        ap: 1
        bonus: 9
        damage: 1d10 + 21
        range: 60
        magical: true
  - name: Revise the Ground
    type: ability
    icon: earth-crack
    abilities:
      - text:
          Once a turn, everyone within 10 ft of a point up to 60 ft away takes 1d10 + 19 magical damage. Agility TN 11
          halves it. Those who fail also fall Prone. The area stays for 3 turns.
        ap: 2
        uses: 1
        per: turn
        test: resist
        defence: agility
        tn: 11
        target: chosen
        range: 60
        area: 10
        resist: half
        damage: 1d10 + 19
        magical: true
        zone: true
        turns: 3
        results:
          - { do: condition, what: prone }
  - name: Two Natures
    type: ability
    icon: duality-mask
    abilities:
      - text: Halves physical damage above half its Wounds, and magical damage from then on.
        moment: passive
        modifiers:
          - { stat: halve, value: 1, when: physical !self:bloodied }
          - { stat: halve, value: 1, when: magical self:bloodied }
  - name: Shell Bursts
    type: ability
    icon: shatter
    abilities:
      - text: At half Wounds, everyone else within 15 ft takes 2d10 + 19 damage. Agility TN 11 halves it. Those who fail
          are also pushed 15 ft.
        moment: bloodied
        test: resist
        defence: agility
        tn: 11
        target: everyone
        area: 15
        resist: half
        damage: 2d10 + 19
        results:
          - { do: push, value: 15 }
  - name: Second Draft
    type: ability
    icon: cracked-alien-skull
    abilities:
      - text: "At half Wounds, something quicker climbs out: it has +2 AP and +25 ft of movement for the rest of the
          encounter."
        moment: bloodied
        modifiers:
          - { stat: ap, value: 2 }
          - { stat: movement, value: 25 }
  - name: End of the Record
    type: ability
    icon: power-button
    abilities:
      - text: As it falls, its allies within 60 ft gain 1 Stunned.
        moment: felled
        target: allies
        area: 60
        only: "!other:self"
        results:
          - { do: condition, what: stunned }
  - powers/dark-sight
