name: Mother Sallow’s Cart
type: container
icon: old-wagon
description: |
  She follows armies, at a tactful distance. Everything for the road is on the cart, with a box of oddments whose
  owners had finished with them. She will buy anything, and asks nothing.

  _Starter shop, not from the rulebook._
kind: shop
coin: 90
markup: 10
dv: 8
items:
  - { from: equipment/rations, quantity: 30 }
  - { from: equipment/waterskin, quantity: 5 }
  - { from: equipment/bedroll, quantity: 4 }
  - { from: equipment/torch, quantity: 20 }
  - { from: equipment/lantern, quantity: 2 }
  - { from: equipment/tinderbox, quantity: 4 }
  - { from: equipment/rope-and-grapnel, quantity: 2 }
  - { from: equipment/sounding-pole, quantity: 2 }
  - equipment/lockpicks
  - { from: equipment/mottled-cloak, quantity: 2 }
  - equipment/court-clothes
  - equipment/players-trunk
  - { from: equipment/drovers-map, quantity: 2 }
  - equipment/assayers-glass
  - equipment/cork-jerkin
  - { from: equipment/padded, quantity: 2 }
  - equipment/gambeson
  - { from: equipment/furs, quantity: 2 }
  - equipment/spyglass
  - { from: equipment/pitch-pot, quantity: 3 }
  - { from: equipment/weighted-net, quantity: 2 }
  - { from: equipment/sling, quantity: 2 }
  - { from: equipment/club, quantity: 2 }
  - { from: equipment/quarterstaff, quantity: 2 }
  - equipment/whip
  - equipment/lasso
  - equipment/pistol
  - equipment/blunderbuss
  - equipment/rifle
  - { from: equipment/powder-and-shot, quantity: 20 }
  - relics/highwaymans-boots
  - relics/tithe-reeves-scales
  - relics/heirs-cordial
  - relics/sown-men
