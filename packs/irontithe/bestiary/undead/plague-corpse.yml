name: Plague Corpse
type: creature
icon: raise-zombie
tint: "#3c4a47"
description: |
  The pit was dug too shallow, and the lime ran out.

  _Starter creature, not from the rulebook._
gmNotes: Slow and easy to hit, and it gets up once. It is there to soak up AP while something worse works behind it.
tier: minion
traits: [undead, mindless]
wounds: 10
ap: 2
defense: 5
movement: 20
immunities: [poison, lesserPoison, greaterPoison, disease, fear, compulsion]
standing:
  - { id: will-not-lie-down.will-not-lie-down, answer: always }
items:
  - name: Swollen Fists
    type: ability
    icon: fist
    abilities:
      - text: +1 To-Hit, 1d10 + 2 damage.
        test: attack
        target: chosen
        ap: 1
        bonus: 1
        damage: 1d10 + 2
  - name: Will Not Lie Down
    type: ability
    icon: grave-flowers
    abilities:
      - text: Once an encounter, damage that would fell it leaves it at 1 Wound, unless that damage is holy or fire.
        moment: wouldFall
        when: "!holy !fire !burning"
        uses: 1
        per: encounter
        results:
          - { do: survive }
  - powers/dark-sight
