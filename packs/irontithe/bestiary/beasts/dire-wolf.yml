name: Dire Wolf
type: creature
icon: direwolf
tint: "#4a4a26"
description: |
  It stands as high as a pony, and the pack waits for it to eat.

  _Our own creature, not from the rulebook._
gmNotes: It smells out the scout, drags them from the line and leaves them on the ground for the pack. Give it Grey Wolves.
tier: standard
strength: 300
temper: weakest
size: large
traits: [beast]
wounds: 54
ap: 3
defense: 8
mitigation: 1
initiative: 2
movement: 45
items:
  - name: Jaws
    type: ability
    icon: fangs
    abilities:
      - text: +4 To-Hit, 1d10 + 6 damage.
        test: attack
        target: chosen
        ap: 1
        bonus: 4
        damage: 1d10 + 6
      - name: Throw Down
        text: "Its first attack each turn, if it hits: Physique TN 8, or fall Prone."
        moment: rider
        uses: 1
        per: turn
        test: resist
        defence: physique
        tn: 8
        results:
          - { do: condition, what: prone }
  - name: Leads the Pack
    type: ability
    icon: wolf-howl
    abilities:
      - text: Allies that start their turn within 20 ft have +1 To-Hit for 1 turn.
        moment: aura
        target: allies
        area: 20
        only: "!other:self"
        modifiers:
          - { stat: toHit, value: 1 }
        turns: 1
  - name: Nose
    type: ability
    icon: sniffing-dog
    abilities:
      - text: It sees 60 ft in the dark, and can target the Hidden.
        moment: passive
        grants: sees-hidden
        darkvision: 60
