name: The Leech and Lantern
type: container
icon: cauldron
description: |
  Doctor Pell was struck off somewhere larger. He charges what a thing is worth to someone who is bleeding, and enjoys
  an argument.

  _Starter shop, not from the rulebook._
kind: shop
coin: 250
markup: 20
dv: 7
items:
  - { from: equipment/healing-draught, quantity: 6 }
  - { from: equipment/antitoxin, quantity: 3 }
  - { from: equipment/bandages, quantity: 10 }
  - { from: equipment/styptic-powder, quantity: 5 }
  - { from: equipment/smelling-salts, quantity: 4 }
  - { from: equipment/grave-diggers-gin, quantity: 4 }
  - { from: equipment/bear-gall-tonic, quantity: 2 }
  - { from: equipment/couriers-cordial, quantity: 2 }
  - { from: equipment/owl-eye-drops, quantity: 3 }
  - { from: equipment/foxfire-jar, quantity: 6 }
  - { from: equipment/alchemists-fire, quantity: 3 }
  - { from: equipment/acid-flask, quantity: 2 }
  - { from: equipment/flash-powder, quantity: 2 }
  - { from: equipment/smoke-pot, quantity: 3 }
  - equipment/sleep-agent
  - equipment/contact-poison
  - equipment/alchemical-grenade
  - equipment/hardening-agent
  - { from: equipment/blessed-water, quantity: 3 }
  - { from: equipment/grave-salt, quantity: 2 }
  - equipment/surgeons-roll
  - equipment/alchemists-kit
  - { from: equipment/reagents, quantity: 20 }
  - { from: equipment/rune-dust, quantity: 3 }
  - { from: equipment/vellum-and-ink, quantity: 5 }
