name: Greater Finds
icon: crystal-shrine
description: |
  Relics worth more than 500 coins. Each row gives only what the relic passes for, so it can be read out. Drag its
  link onto a chest or a character.

  _Starter table, not from the rulebook._
formula: 1d15
results:
  - range: 1
    name: Damp Chainmail
    text: "[[relics/drowned-mans-mail|Damp Chainmail]]. It smells of low tide."
  - range: 2
    name: Weathered Plate
    text: "[[relics/last-sentrys-harness|Weathered Plate]]. Lichen grows on the side that faced north."
  - range: 3
    name: Polished Shield
    text: "[[relics/vain-queens-mirror|Polished Shield]]. Bright enough to shave in, and rather flattering."
  - range: 4
    name: Scorched Staff
    text: "[[relics/heresiarchs-crook|Scorched Staff]]. It has been in a bonfire, and come out the better."
  - range: 5
    name: Notched Greataxe
    text: "[[relics/kinslayer|Notched Greataxe]]. One deep notch, which no stone will grind out."
  - range: 6
    name: Green Shortbow
    text: "[[relics/poacher-kings-bow|Green Shortbow]]. The stave has put out a leaf."
  - range: 7
    name: Engraved Pistol
    text: "[[relics/usurers-pistol|Engraved Pistol]]. Columns of tiny figures run down the barrel."
  - range: 8
    name: Tarnished Rapier
    text: "[[relics/widows-thirst|Tarnished Rapier]]. A duelling blade, brown with neglect. The grip is always warm."
  - range: 9
    name: Tin Crown
    text: "[[relics/beggar-kings-crown|Tin Crown]]. Left over from some feast of fools."
  - range: 10
    name: Small Sandglass
    text: "[[relics/headsmans-glass|Small Sandglass]]. The sand is red, and runs a little unevenly."
  - range: 11
    name: Sooty Brick
    text: "[[relics/hearthstone-of-ennet|Sooty Brick]]. It is as warm as a cat."
  - range: 12
    name: Black Veil
    text: "[[relics/mourners-veil|Black Veil]]. Good lace, a little stiff with salt."
  - range: 13
    name: Lead Signet
    text: "[[relics/ring-of-the-reprieve|Lead Signet]]. The seal is too worn to read."
  - range: 14
    name: Greenish Torc
    text: "[[relics/troll-gut-torc|Greenish Torc]]. Twisted hide of some kind. The ends have grown together."
  - range: 15
    name: Blackened Horn
    text: "[[relics/wyrm-throat-horn|Blackened Horn]]. Ridged like a windpipe, and sooty inside."
