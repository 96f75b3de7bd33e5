name: Vitriol Ooze
type: creature
icon: slime
tint: "#55265e"
description: |
  A yellow puddle with a very clean skeleton in it.

  _Starter creature, not from the rulebook._
gmNotes: Anyone can hit it, and anyone who does so at arm’s length gets splashed. It is slow enough to be shot to pieces.
tier: standard
traits: [chaos-beast, mindless]
wounds: 65
ap: 2
defense: 4
movement: 15
immunities: [bleeding, blinded, acid, fear, compulsion]
standing:
  - { id: splash.splash, answer: always }
items:
  - name: Engulfing Lobe
    type: ability
    icon: goo-spurt
    abilities:
      - text: +3 To-Hit, 1d10 + 2 damage. It ignores mundane Mitigation.
        test: attack
        target: chosen
        ap: 1
        bonus: 3
        damage: 1d10 + 2
        bypass: mundane
        tags: acid
  - name: Splash
    type: ability
    icon: acid-blob
    abilities:
      - text: Whoever damages it in melee loses 2 Wounds.
        moment: damaged
        when: melee
        target: other
        results:
          - { do: wounds, value: 2 }
  - powers/dark-sight
