name: Millpond Hag
type: creature
icon: witch-face
tint: "#27553a"
description: |
  Green hair on the water, and a voice like someone you lost.

  _Starter creature, not from the rulebook._
gmNotes: She sings one victim to the bank, roots their friends, and holds the victim under. She will trade a life for
  a secret.
tier: standard
traits: [fey]
wounds: 35
ap: 3
defense: 6
coin: 30
mitigation: 1
characteristics: { awareness: 4 }
items:
  - name: Weedy Fingers
    type: ability
    icon: evil-hand
    abilities:
      - text: +3 To-Hit, 1d10 + 1 damage.
        test: attack
        target: chosen
        ap: 1
        bonus: 3
        damage: 1d10 + 1
  - name: Come to the Water
    type: ability
    icon: sing
    abilities:
      - text: "Once a turn, one target within 60 ft: Resolve TN 7, or be pulled 20 ft and fall Prone. A control effect."
        ap: 1
        uses: 1
        per: turn
        target: chosen
        range: 60
        test: resist
        defence: resolve
        tn: 7
        tags: compulsion
        results:
          - { do: push, value: -20 }
          - { do: condition, what: prone }
        control: true
  - spells/grasping-roots
  - spells/adders-kiss
  - powers/dark-sight
