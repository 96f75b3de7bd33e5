name: Orla Tarn’s Forge
type: container
icon: anvil
description: |
  Orla shoes horses for a living and makes swords for a hobby. Her prices are fair, and she takes it badly when anyone
  says otherwise.

  _Starter shop, not from the rulebook._
kind: shop
coin: 400
markup: 0
dv: 10
items:
  - { from: equipment/dagger, quantity: 4 }
  - { from: equipment/shortsword, quantity: 2 }
  - { from: equipment/longsword, quantity: 2 }
  - equipment/rapier
  - equipment/bastard-sword
  - { from: equipment/hand-axe, quantity: 3 }
  - equipment/battleaxe
  - equipment/reaving-axe
  - equipment/greataxe
  - equipment/greatsword
  - { from: equipment/mace, quantity: 2 }
  - equipment/warhammer
  - equipment/flail
  - equipment/war-pick
  - equipment/maul
  - { from: equipment/spear, quantity: 6 }
  - equipment/halberd
  - { from: equipment/pike, quantity: 2 }
  - equipment/lance
  - { from: equipment/javelin, quantity: 8 }
  - { from: equipment/throwing-knife, quantity: 6 }
  - { from: equipment/throwing-axe, quantity: 4 }
  - { from: equipment/dart, quantity: 10 }
  - { from: equipment/shortbow, quantity: 2 }
  - equipment/longbow
  - equipment/recurve
  - equipment/hand-crossbow
  - equipment/standard-crossbow
  - equipment/heavy-crossbow
  - { from: equipment/arrows, quantity: 100 }
  - { from: equipment/bolts, quantity: 60 }
  - { from: equipment/leather, quantity: 3 }
  - { from: equipment/studded-leather, quantity: 2 }
  - { from: equipment/chainmail, quantity: 2 }
  - equipment/splint-mail
  - equipment/banded-mail
  - equipment/plate
  - { from: equipment/buckler, quantity: 2 }
  - { from: equipment/shield, quantity: 4 }
  - equipment/tower-shield
  - { from: equipment/caltrops, quantity: 4 }
  - { from: equipment/crowbar, quantity: 2 }
  - { from: equipment/manacles, quantity: 2 }
