name: The Horned Khan
type: creature
icon: buffalo-head
tint: "#5c3d1e"
description: |
  He has united the herds by eating their chiefs.

  _Our own creature, not from the rulebook._
gmNotes:
  "He is as dangerous as the army round him, so bring Raiders and Tuskers. Hurting him drives them wild, and killing
  him breaks them: the party must take him from half to nothing quickly."
tier: boss
strength: 700
size: large
traits: [beastman]
wounds: 435
ap: 6
defense: 10
mitigation: 4
movement: 40
coin: 450
items:
  - name: Chief-Splitter
    type: ability
    icon: battered-axe
    abilities:
      - text: +8 To-Hit, reach 10 ft, 1d10 + 17 damage. The target is pushed 5 ft.
        test: attack
        tags: weapon
        target: chosen
        ap: 1
        bonus: 8
        damage: 1d10 + 17
        range: 10
        results:
          - { do: push, value: 5 }
  - name: Stampede
    type: ability
    icon: bull-horns
    abilities:
      - text:
          Once an encounter, everyone in a 40 ft line takes 3d10 + 15 damage. Agility TN 10 halves it. Those who fail
          also fall Prone.
        ap: 2
        uses: 1
        per: encounter
        test: resist
        defence: agility
        tn: 10
        tags: move
        target: chosen
        area: 40
        shape: line
        resist: half
        damage: 3d10 + 15
        results:
          - { do: condition, what: prone }
  - name: Horsetail Banner
    type: ability
    icon: knight-banner
    abilities:
      - text: Allies that start their turn within 30 ft have +2 To-Hit for 1 turn.
        moment: aura
        target: allies
        area: 30
        only: "!other:self"
        modifiers:
          - { stat: toHit, value: 2 }
        turns: 1
  - name: War Bellow
    type: ability
    icon: shouting
    abilities:
      - text: At half Wounds, its allies within 60 ft have +4 damage and +10 ft of movement for the rest of the encounter.
        moment: bloodied
        target: allies
        area: 60
        only: "!other:self"
        modifiers:
          - { stat: damage, value: 4 }
          - { stat: movement, value: 10 }
  - name: The Banner Falls
    type: ability
    icon: tattered-banner
    abilities:
      - text: As it falls, its allies within 60 ft are Shaken.
        moment: felled
        target: allies
        area: 60
        only: "!other:self"
        results:
          - { do: condition, what: shaken }
  - equipment/greataxe
