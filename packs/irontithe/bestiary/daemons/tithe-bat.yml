name: Tithe Bat
type: creature
icon: evil-bat
tint: "#6b1f1a"
description: |
  It takes a tenth. It comes ten to a roost.

  _Our own creature, not from the rulebook._
gmNotes:
  They pass over the front rank and settle on whoever is weakest, healing as they drink. Darkness and hiding are no
  help.
tier: minion
strength: 700
temper: weakest
size: small
traits: [daemon, flying]
wounds: 29
ap: 3
defense: 9
mitigation: 1
initiative: 3
movement: 50
immunities: [burning]
items:
  - name: Sip
    type: ability
    icon: fangs
    abilities:
      - text: +5 To-Hit, 1d10 + 5 damage. It regains half the Wounds that it deals.
        test: attack
        target: chosen
        ap: 1
        bonus: 5
        damage: 1d10 + 5
        results:
          - { do: drain, value: 50 }
  - name: Hears the Pulse
    type: ability
    icon: sound-waves
    abilities:
      - text: It sees 60 ft in the dark, and can target the Hidden.
        moment: passive
        grants: sees-hidden
        darkvision: 60
