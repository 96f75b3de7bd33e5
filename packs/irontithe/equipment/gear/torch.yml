name: Torch
type: gear
icon: torch
description: Pitch and rag on a stave. It lights about 20 ft for an hour.
abilities:
  - text: Light it, or put it out. It sheds light for 20 ft, and is used up after burning for an hour.
    ap: 1
    tags: burns-away
    light: 20
    burns: 60
price: 0.2
weight: 1
