name: Robber Baron
type: creature
icon: horned-helm
tint: "#3d4452"
description: |
  He holds the bridge, the mill and the magistrate’s daughter, by the same right.

  _Starter creature, not from the rulebook._
gmNotes: He disarms the best swordsman, blinds those round him when it goes badly, and has one more fall in him than the
  party expects. His men lose heart without him.
tier: boss
traits: [mortal, armoured]
wounds: 190
ap: 5
defense: 9
coin: 400
mitigation: 5
initiative: 2
standing:
  - { id: too-mean-to-die.too-mean-to-die, answer: always }
items:
  - name: Bastard Sword
    type: ability
    icon: two-handed-sword
    abilities:
      - text: +5 To-Hit, 1d10 + 5 damage.
        test: attack
        tags: weapon
        target: chosen
        ap: 1
        bonus: 5
        damage: 1d10 + 5
      - name: Beat Aside
        text: "Its first attack each turn, if it hits: Agility TN 7 or be Disarmed."
        moment: rider
        uses: 1
        per: turn
        test: resist
        defence: agility
        tn: 7
        results:
          - { do: condition, what: disarmed }
  - name: Earn Your Pay
    type: ability
    icon: shouting
    abilities:
      - text: Once a turn, one follower within 30 ft gains 2 AP.
        ap: 1
        uses: 1
        per: turn
        target: chosen
        range: 30
        results:
          - { do: ap, value: 2 }
  - name: Too Mean to Die
    type: ability
    icon: heart-armor
    abilities:
      - text: Once an encounter, damage that would fell him leaves him at 15 Wounds.
        moment: wouldFall
        uses: 1
        per: encounter
        results:
          - { do: survive, value: 15 }
  - name: Fistful of Lime
    type: ability
    icon: dust-cloud
    abilities:
      - text: "At half Wounds, each enemy within 10 ft: Agility TN 7, or be Blinded for 1 turn."
        moment: bloodied
        test: resist
        defence: agility
        tn: 7
        target: enemies
        area: 10
        results:
          - { do: condition, what: blinded, turns: 1 }
  - name: No More Wages
    type: ability
    icon: coins
    abilities:
      - text: As it falls, its allies within 60 ft are Shaken.
        moment: felled
        target: allies
        area: 60
        only: "!other:self"
        results:
          - { do: condition, what: shaken }
  - equipment/bastard-sword
  - equipment/plate
