name: Void Apostle
type: creature
icon: eclipse-flare
tint: "#5a1f3a"
description: |
  She looked into the hole, and it has not stopped looking out.

  _Our own creature, not from the rulebook._
gmNotes:
  Near her, healing fails and every roll sours. She pulls the party into that ring, and takes them with her when she
  goes.
tier: standard
strength: 1200
traits: [cultist]
wounds: 135
ap: 3
defense: 10
mitigation: 3
coin: 90
immunities: [fear]
items:
  - name: Empty Hand
    type: ability
    icon: evil-hand
    abilities:
      - text: +7 To-Hit, 1d10 + 14 magical damage.
        test: attack
        target: chosen
        ap: 1
        bonus: 7
        damage: 1d10 + 14
        magical: true
  - name: Nothing Helps
    type: ability
    icon: eclipse
    abilities:
      - text: Enemies that start their turn within 15 ft have −1 to all rolls and −5 to healing received for 1 turn.
        moment: aura
        target: enemies
        area: 15
        modifiers:
          - { stat: roll, value: -1 }
          - { stat: healed, value: -5 }
        turns: 1
  - name: Come and See
    type: ability
    icon: black-hole-bolas
    abilities:
      - text: "Once a turn, one target within 40 ft: Resolve TN 10, or be pulled 25 ft. A control effect."
        ap: 1
        uses: 1
        per: turn
        test: resist
        defence: resolve
        tn: 10
        tags: compulsion
        target: chosen
        range: 40
        control: true
        results:
          - { do: push, value: -25 }
  - name: Folds Inward
    type: ability
    icon: implosion
    abilities:
      - text: "As it falls, each enemy within 15 ft: Physique TN 10, or be pulled 10 ft."
        moment: felled
        test: resist
        defence: physique
        tn: 10
        target: enemies
        area: 15
        results:
          - { do: push, value: -10 }
