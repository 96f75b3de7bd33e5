name: Lantern
type: gear
icon: old-lantern
description: Horn panes and a shutter. It lights about 30 ft, for six hours on a fill of oil.
abilities:
  - text: Light it, or put it out. It sheds light for 30 ft, and goes out after burning for six hours.
    ap: 1
    light: 30
    burns: 360
price: 8
weight: 2
