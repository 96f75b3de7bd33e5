name: Strength Conditioning
type: skill
icon: biceps
description: Trained muscle, for hitting harder and for breaking what is in the way.
characteristic: physique
use: open
abilities:
  - name: Iron Grip
    moment: passive
    text: +2 Wounds a point, and +2 melee damage for every 3. You have Advantage in a grapple, and on bending bars and breaking doors.
    modifiers:
      - { stat: wounds, value: "@rank * 2" }
      - { stat: damage, value: "@rank / 3 * 2", when: attack melee }
      - { stat: test, edge: advantage, when: grapple }
      - {
          stat: test,
          edge: advantage,
          when: physique !grapple !resist,
          toggle: true,
          label: Bending bars or breaking doors,
        }
  - name: Wrestler
    rank: 6
    moment: passive
    text: A Grapple costs you 1 AP.
    modifiers:
      - { stat: cost, value: 1 - @house.fullActionAp, when: grapple !powerful-current !cast }
  - name: Slam
    rank: 9
    moment: action
    text: Haul a foe that you have Grappled at half speed, and ram them into something for 1d10 + Physique. If that something is a creature, target it too.
    target: chosen
    count: 2
    range: 20
    damage: 1d10 + @physique
    procedure: slam
    tags: move
    uses: 1
    per: turn
