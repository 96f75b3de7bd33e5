name: The Tithe Worm
type: creature
icon: earth-worm
tint: "#55265e"
description: |
  It surfaces once in seven years, under whichever town has done best.

  _Our own creature, not from the rulebook._
gmNotes:
  It drags everyone toward its mouth and grinds those who stay there. Its hide splits at half Wounds, and from then on
  it is soft but sprays acid. Stand clear when it drops.
tier: boss
strength: 700
size: giant
traits: [chaos-beast, mindless]
wounds: 635
ap: 5
defense: 5
mitigation: 7
movement: 20
coin: 400
immunities: [fear, compulsion, prone, blinded]
items:
  - name: Gullet
    type: ability
    icon: worm-mouth
    abilities:
      - text: +8 To-Hit, reach 10 ft, 3d10 + 27 damage.
        test: attack
        target: chosen
        ap: 2
        bonus: 8
        damage: 3d10 + 27
        range: 10
      - name: Swallow
        text: "Its first attack each turn, if it hits: Physique TN 10, or be Grappled."
        moment: rider
        uses: 1
        per: turn
        test: resist
        defence: physique
        tn: 10
        results:
          - { do: condition, what: grappled }
  - name: Sinkhole
    type: ability
    icon: vortex
    abilities:
      - text: "Once a turn, each enemy within 30 ft: Agility TN 9, or be pulled 15 ft and fall Prone."
        ap: 1
        uses: 1
        per: turn
        test: resist
        defence: agility
        tn: 9
        target: enemies
        area: 30
        results:
          - { do: push, value: -15 }
          - { do: condition, what: prone }
  - name: Feels Footsteps
    type: ability
    icon: footprint
    abilities:
      - text: It sees 60 ft in the dark, and can target the Hidden.
        moment: passive
        grants: sees-hidden
        darkvision: 60
  - name: The Hide Splits
    type: ability
    icon: cracked-shield
    abilities:
      - text: "At half Wounds, its plates come away: it has −5 Mitigation for the rest of the encounter."
        moment: bloodied
        modifiers:
          - { stat: mitigation, value: -5 }
  - name: Bile
    type: ability
    icon: acid-blob
    abilities:
      - text: At half Wounds or fewer, enemies that start their turn within 10 ft lose 6 Wounds.
        moment: aura
        when: self:bloodied
        target: enemies
        area: 10
        tags: acid
        results:
          - { do: wounds, value: 6 }
  - name: Timber
    type: ability
    icon: falling-rocks
    abilities:
      - text:
          As it falls, everyone else within 10 ft takes 2d10 + 15 damage. Agility TN 10 halves it. Those who fail also
          fall Prone.
        moment: felled
        test: resist
        defence: agility
        tn: 10
        target: everyone
        area: 10
        resist: half
        damage: 2d10 + 15
        results:
          - { do: condition, what: prone }
