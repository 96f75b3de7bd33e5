name: House Values
pages:
  - name: Numbers
    text: |
      The rulebook excerpt leaves these numbers open, so they are ours. This page lists the defaults, which the other
      pages also use. A GM changes any of them under **Edit House Values** in the system’s settings.

      | Derived values | Default |
      | --- | --- |
      | Base Wounds without a bloodline | 20 |
      | Wounds for each point of Physique | 1 |
      | Base Defense | 5 |
      | Defense divides Agility + Awareness by | 2 |
      | Initiative for each point of Quickness | 1 |
      | Resist bonus of a Standard creature | 1 |
      | Resist bonus of an Elite creature | 2 |

      | Limits on casting | Default |
      | --- | --- |
      | Base Max TN | 5 |
      | Max TN for each discipline point | 1 |
      | Base Max d10s | 1 |
      | Discipline points for one more Max d10 | 3 |
      | AP for each enhancement | 1 |

      | Tests and attacks | Default |
      | --- | --- |
      | TN where none is named | 7 |
      | Bonus from a point of Luck | 1 |
      | Roll untrained when that is the better roll | Off |
      | Melee To-Hit adds | Physique |
      | Finesse To-Hit adds | Agility |
      | Ranged To-Hit adds | Awareness |
      | AP to Size-Up | 1 |
      | AP to Aim | 1 |
      | AP for a full action, such as a grapple | 2 |
      | Characters count ammunition | On |

      | The price of magic | Default |
      | --- | --- |
      | Wounds for each point of Tithe | 1 |
      | Optional rule: Essence | Off |
      | Essence for each discipline point | 1 |
      | TN to keep concentration | 7 |

      | Conditions and recovery | Default |
      | --- | --- |
      | Optional rule: the Dying Clock | Off |
      | Dying Clock threshold, before Physique | 10 |
      | AP lost to each Exhausted stack | 1 |
      | Penalty for being Fatigued | 1 |
      | d10s of Burning each turn | 1 |
      | AP to end Burning | 1 |
      | Mending’s DV rises with each 1/n of Wounds lost; n is | 5 |
      | AP for Mending in combat | 1 |
      | Percent of Wounds restored by a short rest | 0 |
      | Percent of Wounds restored by a long rest | 100 |
      | Hours that a short rest takes | 1 |
      | Hours that a long rest takes | 8 |
      | DV of foraging in camp | 7 |

      | Inspire | Default |
      | --- | --- |
      | DV of Inspire | 8 |
      | AP to Inspire | 1 |
      | To-Hit bonus from Inspire | 1 |

      | New characters | Default |
      | --- | --- |
      | Characteristic points | 6 |
      | Most points in one characteristic | 3 |
      | Starting XP | 300 |
      | Starting coins | 120 |

      | Shops | Default |
      | --- | --- |
      | Per cent of the price that a shop pays | 50 |
      | Per cent that haggling moves prices | 10 |
  - name: Tables and Content
    text: |
      These are ours too. Each is an ordinary document: import it from its compendium and edit the copy.

      - Each bloodline’s Wounds, movement and bonus, as in [[bloodlines/dwarf]].
      - Each armour’s Mitigation and Agility penalty, as in [[equipment/chainmail]].
      - The damage and range of ranged weapons, and all prices.
      - The names, XP costs and prerequisites of the masteries.
      - The materials and DVs of crafts, as in [[skills/alchemy]], and the runes of [[skills/runecraft]].
      - Every spell, creature, relic, trap and shop.
      - [[tables/miscast]] and [[tables/wrath]]. A table of the same name in your world replaces ours.
