name: Rune Dust
type: gear
icon: rune-stone
description: Ground lodestone and silver, rubbed into a fresh cut to wake it.
price: 40
weight: 0.1
