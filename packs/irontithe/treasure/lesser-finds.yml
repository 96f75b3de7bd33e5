name: Lesser Finds
icon: gem-pendant
description: |
  Relics worth up to 500 coins. Each row gives only what the relic passes for, so it can be read out. Drag its link
  onto a chest or a character.

  _Starter table, not from the rulebook._
formula: 1d17
results:
  - range: 1
    name: Hair Shirt
    text: "[[relics/anchorites-shirt|Hair Shirt]]. Goat hair, worn with the rough side in."
  - range: 2
    name: Unmarked Targe
    text: "[[relics/deserters-targe|Unmarked Targe]]. The badge has been carefully scraped off."
  - range: 3
    name: Dusty Jerkin
    text: "[[relics/moth-wing-jerkin|Dusty Jerkin]]. Grey leather that leaves a powder on the fingers."
  - range: 4
    name: Ram-Headed Maul
    text: "[[relics/gate-knocker|Ram-Headed Maul]]. The head is a sheep’s, worn nearly smooth."
  - range: 5
    name: Fishing Spear
    text: "[[relics/herons-patience|Fishing Spear]]. Long in the barb, and bound with grey feathers."
  - range: 6
    name: Pale Longsword
    text: "[[relics/lamplighter|Pale Longsword]]. The steel holds the daylight long after dusk."
  - range: 7
    name: Glass Dagger
    text: "[[relics/midwinters-tooth|Glass Dagger]]. Cloudy, and beaded with damp."
  - range: 8
    name: Muddy Pick
    text: "[[relics/sextons-mattock|Muddy Pick]]. The clay on it never quite dries."
  - range: 9
    name: Quartz Eyepatch
    text: "[[relics/delvers-eye|Quartz Eyepatch]]. It seems a poor idea to make one out of stone."
  - range: 10
    name: Bone Whistle
    text: "[[relics/foundlings-whistle|Bone Whistle]]. It makes no sound that you can hear."
  - range: 11
    name: Red Draught
    text: "[[relics/heirs-cordial|Red Draught]]. Red and thick, like any healing draught, but sweeter."
  - range: 12
    name: Good Boots
    text: "[[relics/highwaymans-boots|Good Boots]]. Hardly worn, except at the very toes."
  - range: 13
    name: Cracked Handbell
    text: "[[relics/plague-cart-bell|Cracked Handbell]]. Tarred on the handle, and stuffed with rag."
  - range: 14
    name: Nearly Empty Phial
    text: "[[relics/saints-last-tear|Nearly Empty Phial]]. One drop, at the very bottom."
  - range: 15
    name: Pouch of Teeth
    text: "[[relics/sown-men|Pouch of Teeth]]. Three molars, each with a number cut in it."
  - range: 16
    name: Brass Scales
    text: "[[relics/tithe-reeves-scales|Brass Scales]]. A pocket balance. One pan hangs low when people talk."
  - range: 17
    name: Iron Lamp
    text: "[[relics/witch-finders-lamp|Iron Lamp]]. It burns blue, and seems to need no oil."
