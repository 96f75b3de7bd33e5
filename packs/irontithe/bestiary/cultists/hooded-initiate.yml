name: Hooded Initiate
type: creature
icon: cowled
tint: "#5a1f3a"
description: |
  By day, the chandler’s boy. He has been promised that it will not hurt.

  _Starter creature, not from the rulebook._
gmNotes: Initiates cut themselves to cut deeper, and one that has done it twice is nearly spent. Tick Blood Offering
  when the blow matters.
tier: minion
traits: [cultist]
wounds: 9
ap: 3
defense: 6
coin: 2
items:
  - name: Wavy Knife
    type: ability
    icon: curvy-knife
    abilities:
      - text: +2 To-Hit, 1d10 damage.
        test: attack
        tags: weapon
        target: chosen
        ap: 1
        bonus: 2
        damage: 1d10
      - name: Blood Offering
        text: It may add 1d10 damage to the attack, and loses 4 Wounds whether or not it hits.
        moment: boost
        modifiers:
          - { stat: damage, value: 1d10 }
        results:
          - { do: wounds, value: 4, self: true, on: always }
  - equipment/dagger
