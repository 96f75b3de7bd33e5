name: Rules of Play
pages:
  - name: Tests
    text: |
      A test is 1d10 + your points in a skill. What it must reach depends on what is in your way.

      | Against | You need |
      | --- | --- |
      | A task | The GM’s Difficulty Value (DV) or more, as in [[/test Climbing dv=8]] |
      | A person | More than their own roll. The defender wins a tie |
      | A creature | Its bar or more: the TN + its Resist bonus. It rolls nothing |

      The Resist bonus is 0 for a Minion, 1 for a Standard creature, 2 for an Elite and 3 for a Boss, unless its entry
      gives another. A character who must resist a TN rolls 1d10 + the characteristic that is named.

      **Untrained.** With no points, roll with Disadvantage and add the skill’s characteristic. A trained roll adds no
      characteristic, except in [[skills/inspire]] and [[skills/performance]].

      **Trained only.** Some skills cannot be tried without a point: Alchemy, Engineering, Medicine, Read/Write,
      Linguistics, Riposte, Precise Strike, the Combat skills and the disciplines.

      **Passive** skills, such as [[skills/fortitude]], give their bonus and are never rolled.

      ### The limit on control

      Once something has taken away or dictated a target’s actions, the target resists all further control with Advantage
      until the encounter ends. Against a creature’s bar, the controller rolls with Disadvantage instead.
  - name: The Die
    text: |
      **Advantage** rolls two d10 and keeps the higher. **Disadvantage** keeps the lower. If you have both, from however
      many sources, roll one die. The die that you keep is your _natural_ roll.

      **A natural 1** fails whatever your bonus, and nothing worse comes of it.

      A roll’s card offers these to whoever has them:

      - [[skills/fortune]] rerolls a die, even a 1. Its points return with a new adventure.
      - [[skills/luck]] adds 1 to a roll that you have seen, but never to a natural 1. Its points return each game session.

      Halves round down. See also [[rules/rules#the-explosion-chain]].
  - name: Initiative
    text: |
      Each side rolls one d10 and adds the best Initiative bonus among its members. The higher side goes first for the whole
      encounter, and a tie is rolled again.

      | Surprise | That side’s roll has |
      | --- | --- |
      | Striking from hiding | Advantage |
      | Wholly undetected | Advantage and +2 |

      The GM picks the grade in the Combat tab before rolling.
  - name: Turns and AP
    text: |
      The sides alternate. Within a side’s turn its members act in any order, and each has 3 Action Points (AP), or more
      with [[skills/quickness]]. AP refill as your side’s turn starts. What you leave pays for
      [[rules/rules#reactions|reactions]] until then. Outside an encounter nothing costs AP.

      | Action | AP |
      | --- | --- |
      | A one-handed or unarmed attack | 1 |
      | A two-handed attack | 2 |
      | A shot or a spell | Its own cost |
      | Size-Up, Aim, Sprint or the Reactive Stance | 1 |
      | Stand Up, Tear Free, Retrieve Weapon, Search or Stabilise | 1 |
      | Grapple or Swap Weapons | 2 |

      ### Holding an action

      **Hold** names an action and its trigger. When the trigger comes, you act before the foe finishes, at the usual AP and
      with no penalty. If two such actions come at once, the side that won the initiative goes first. An unused hold lapses
      as your next turn starts.

      Attacking or casting out of turn with nothing held is a **Snap**, at −2. Six points of [[skills/discipline]] remove
      that penalty.
  - name: Movement
    text: |
      Each turn you may move your bloodline’s distance for free, in as many pieces as you like, before and after your
      actions. Each **Sprint** costs 1 AP and adds 15 ft.

      | Ground | Movement |
      | --- | --- |
      | Uneasy | −5 ft |
      | Rough | −10 ft |
      | Risky | −20 ft |

      The worst ground that you enter in a turn counts, once. The ruler shows how much you have used, and never stops your token.

      To leave a melee, **Disengage**. Roll 1d10 + Agility: each foe beside you gets a free strike, against that total in
      place of your Defense. On a map, moving out of a foe’s reach makes the roll for you.

      Nobody can target a Hidden foe until they have found it. **Search** costs 1 AP: roll Acute Senses against the Stealth
      total that hid it.
  - name: Attacks
    text: |
      **To-Hit** is 1d10 + Physique. A finesse weapon uses Agility, and a ranged one Awareness. Meet the target’s Defense to
      hit.

      **Damage** is the weapon’s die + its bonuses − the target’s Mitigation, and never less than 0. That roll is also
      called To-Wound, and its Advantage or Disadvantage touches only the weapon’s die.

      **Proficiency.** Each point of [[skills/combat-melee]] teaches one category: Blunt, Edged, Piercing or Polearm. A
      melee weapon outside your categories has Disadvantage To-Hit and To-Wound.

      | Grip | Adds to damage | And |
      | --- | --- | --- |
      | One hand | Physique, or Agility with finesse | Leaves a hand for a shield |
      | Two hands | Twice Physique | Costs 2 AP. Not for Halflings |
      | Off hand | Half the usual | One free attack a turn, after a paid one. One of the two weapons must be Medium or smaller |
      | Unarmed | Physique | One free attack a turn, after a paid one. Disadvantage To-Wound against Leather or better |

      You hold only what fits in two hands, and a bow takes both. Attacking with a stowed weapon pays for **Swap Weapons** first.

      A mastery’s manoeuvre keeps your grip’s bonus, and its AP cost replaces the attack’s. An attack takes only one.

      ### Gaining an edge

      - **Size-Up** gives your next melee attack Advantage and adds Physique to its damage again. You cannot use it with two
        foes upon you.
      - **Outnumbering** a target two to one in melee gives Advantage To-Hit.
      - **A rider** has Advantage To-Hit and To-Wound against anyone on foot who is no larger.
      - **A long weapon**, such as the [[equipment/spear]], strikes from the second rank with no penalty.
      - **A called shot** at a weapon has Disadvantage. If it hits on a natural 10, the foe is
        [[rules/conditions#disarmed]].
  - name: The Explosion Chain
    text: |
      When you hit with a natural 10, roll another d10 to confirm it. Add only your points in [[skills/precise-strike]].

      - If that meets the Defense, the attack deals 1d10 more.
      - If it is also a natural 10, confirm again, for another 1d10. There is no limit.
      - If it falls short, you keep all that you have earned so far.

      A spell that harms or heals explodes in the same way, adding [[skills/perception]] against its TN.
  - name: Ranged Attacks
    text: |
      Each point of [[skills/combat-ranged]] teaches one kind of bow, or one other group. Without it you have Disadvantage
      To-Hit.

      | Group | AP | Notes |
      | --- | --- | --- |
      | Bows | Shortbow 1, the others 2 | |
      | Crossbows | Hand 1, Standard 2, Heavy 3 | |
      | Throwing | 1 | Adds Physique to damage |
      | Black powder | Pistol 2, Rifle 3, Blunderbuss 3 | The [[equipment/blunderbuss]] strikes a 15 ft area |
      | Entangling | 1 | No damage. The target tests Agility or is [[rules/conditions#pinned]] |

      A cost above 1 AP is loading time, so a weapon that is already loaded shoots for 1 AP. Each shot uses up a piece of
      a character’s ammunition.

      **Aim** gives your next shot Advantage, adds Awareness to its damage and lengthens its range by half.

      | Hindrance | To-Hit |
      | --- | --- |
      | The target is concealed | Disadvantage |
      | Each body in the way | −1 |
      | The target is in melee with your ally, and less than twice the ally’s size | Disadvantage |

      A miss never hits the ally. On a map, a wall that hides part of the target conceals it, and one that hides all of it
      stops the shot.
  - name: Ambush and Backstab
    text: |
      **An Ambush** is the first blow of a fight, struck from hiding. Test [[skills/stealth]] against the target’s
      [[skills/acute-senses]].

      - Win, and every flat bonus to the damage is tripled. Dice are not: 1d10 + 4 becomes 1d10 + 12.
      - Lose in melee, and the blow is still a Backstab.
      - Lose at range, or with a thrown weapon, and the shot still has Advantage.

      **A Backstab** is melee only, and adds 1d10 damage. Win the same contest, or strike a foe whom three or more are
      pressing, which needs no test. Numbers alone never catch out someone who is [[masteries/battle-ready]].

      Tick **Ambush** or **Backstab** in the attack’s window.
  - name: Reactions
    text: |
      You have one Reaction a round. When you could use it, the attack’s card waits and offers it to you, beside **Pass**.

      | Reaction | When | Cost | Result |
      | --- | --- | --- | --- |
      | Dodge, from [[skills/evasion]] 3 or [[masteries/dodge|the mastery]] | You are hit | 1 AP, once an encounter | No damage |
      | [[masteries/parry]] | You are hit in melee | 1 AP | No damage, if 1d10 + Agility exceeds the To-Hit |
      | [[masteries/block]] | A physical attack hits | 1 AP | No damage, if 1d10 + Physique exceeds the To-Hit |
      | [[skills/riposte]] | A foe beside you misses | No AP | You strike back |

      Nobody reacts while [[rules/conditions#prone]], [[rules/conditions#overwhelmed]] or
      [[rules/conditions#unconscious]].

      On your sheet, each reaction can be set to **Ask**, **Always** or **Never**.
  - name: Casting
    text: |
      **To-Cast** is 1d10 + your discipline’s characteristic − any [[rules/rules#armour-and-magic|penalty for armour]].
      Meet the spell’s TN. A failure still spends the AP and any Tithe. Casting into a melee has no penalty.

      | Discipline | Characteristic |
      | --- | --- |
      | [[skills/wizardry]] | Intellect |
      | [[skills/devotion]] | Charisma |
      | [[skills/druidism]] | Awareness |
      | [[skills/shamanism]], [[skills/vibhuti]] | Willpower |
      | [[skills/ki]] | Physique |

      A profane spell also needs a point of [[skills/dark-soul]].

      **Resisting.** A spell says whether it can be resisted, for half or for nothing. A character tests Agility or
      Willpower against your To-Cast total. A creature resists if that total is under the TN + its Resist bonus.

      ### Enhancements

      Each costs 1 AP and may be repeated. One cast holds as many as your Max d10s: 1, and 1 more for every 3 points in the
      discipline.

      | Enhancement | Gives |
      | --- | --- |
      | Empower | 1d10 + the characteristic, to damage or healing |
      | Precision | +2 To-Cast |
      | Piercing | Ignores 3 Mitigation |
      | Enlarge | +10 ft of area |
      | Extend | +1 turn |
      | Vantage | +50 ft of range |
      | Echo | One more target for a spell that deals no damage |

      ### The price

      - **Overreach.** Your Max TN is 5 + your points in the discipline. Fail a spell above it and you roll on
        [[tables/miscast]] or, for Devotion, [[tables/wrath]].
      - **A Tithe** is paid in Wounds, which Mitigation does not reduce. With the optional Essence rule, Essence pays first.
      - **A sustained spell** costs its upkeep each turn. When you lose Wounds, test [[/test Willpower dv=7]] or it ends.

      **Arcane Mastery.** At 15 points of Wizardry, Shamanism or Devotion, your spells add your [[skills/spirit]] points to
      their damage and healing.
  - name: Armour and Magic
    text: |
      | Penalty To-Cast | Wizardry, Druidism, Shamanism | Devotion | Ki, Vibhuti |
      | --- | --- | --- | --- |
      | Padded, Gambeson, Furs, Leather, Elven Mail, Mithril | 0 | 0 | 0 |
      | Studded Leather | −1 | 0 | 0 |
      | Chainmail | −1 | 0 | −1 |
      | Banded Mail, Splint Mail | −2 | 0 | −1 |
      | Plate, Field Plate | −3 | −2 | −2 |
      | Full Plate | −3 | −2 | −3 |

      Armour and shields reduce a spell’s damage as they do a sword’s. Some spells bypass them:

      - A **mundane** bypass ignores armour and shields that are not enchanted.
      - A **full** bypass ignores all Mitigation. It needs TN 16 or more, or a target with the weakness that the spell
        names. Otherwise it counts as mundane.
  - name: Counter-Casting
    text: |
      Spend 1 AP on the **Reactive Stance**, and keep some AP back. Until your next turn, when a foe starts a spell whose
      whole AP cost you can match, its card stops and offers you a **Counter-Cast**. You pay those AP, win or lose.

      Both of you roll To-Cast and add your points in the discipline. You may add your Resist bonus instead, if it is higher.

      | Contest | Result |
      | --- | --- |
      | The caster is higher | The spell goes on, and is rolled as usual |
      | You are higher | **Snuff.** The spell and its AP are lost |
      | You are higher, on a natural 10 | **Crushing Reversal.** A Snuff, and the caster passes [[/test Willpower dv=10]] or is [[/condition Stunned 1]] |
      | A tie | **Spell-Clash.** The spell reaches nobody. Each of you takes half its damage, with no Mitigation |

      It does not use your Reaction, but whatever bars [[rules/rules#reactions|reactions]] bars it too.
  - name: The Collapse
    text: |
      At 0 Wounds a creature is defeated. A character falls [[rules/conditions#unconscious]] and
      [[rules/conditions#prone]], and drops their weapon.

      - **Not Bleeding,** they are stable and can wait for help.
      - **[[rules/conditions#bleeding]],** they outlive one of their side’s turns for each point of [[skills/iron-will]],
        less one for each stack. With none left, they die as their side’s turn ends.

      To save them, heal them or end the Bleeding. **Stabilise**, for 1 AP, buys one more turn.

      Someone healed in a fight wakes as their side’s turn ends, and may make half a move. Or they can **Rouse** at once,
      with a DV 10 Resolve test: success gives one 1 AP action, and failure leaves them [[rules/conditions#shaken]].

      **The Dying Clock** is optional, and switched on among the [[rules/house-values|house values]]. With it, the fallen
      lose 1 Wound a turn until stabilised, and die at −(10 + Physique).
  - name: Healing and Rest
    text: |
      [[skills/mending]] restores 2 Wounds a point and closes one stack of [[rules/conditions#bleeding]]. In quiet it needs
      no roll. In a fight it costs 1 AP and a test: DV 3, and 3 more for each fifth of the patient’s Wounds that is gone, up
      to 15.

      | Pause | Restores |
      | --- | --- |
      | Short rest | Uses for each encounter |
      | Long rest | Those, uses for each rest, Wounds and Essence. It ends Exhausted and Fatigued |
      | New game session | Luck, and uses for each session |
      | New adventure | Those, Fortune, and uses for each adventure |

      A short rest takes an hour, and a long rest eight. No rest ends Bleeding or [[rules/conditions#disease]], and the dying gain nothing from one.
  - name: Experience
    text: |
      A new character has 6 points of characteristics, with at most 3 in one, and 300 XP. An expedition earns about 25 to 75
      more.

      A skill’s next rank costs 15 XP × that rank: 15, then 30, then 45. Many skills unlock an ability at 3, 6 and 9 points.
      Every 3 points among a characteristic’s skills raise it by 1.

      A mastery has its own price and prerequisites. **Advance**, on your sheet, shows what each purchase gives, and its
      ledger can refund one.
