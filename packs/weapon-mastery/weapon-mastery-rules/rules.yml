name: Weapon Mastery Rules
pages:
  - name: Attacks and Saves
    text: |
      **Armour Class descends:** 9 is unarmoured, and lower is better. An attack hits when d20 plus its modifiers reaches your
      THAC0 less the target's AC. A natural 20 always hits and is the critical; a natural 1 always misses.

      Your rank adds to the attack, and Strength to both attack and damage. Total every damage modifier, then double or halve,
      rounding down. A hit deals at least 1. Primary dice are for your main target; Secondary dice are for a second target or
      the off hand.

      | Score | 3 | 4–5 | 6–8 | 9–12 | 13–15 | 16–17 | 18 |
      | --- | --- | --- | --- | --- | --- | --- | --- |
      | Adjustment | −3 | −2 | −1 | 0 | +1 | +2 | +3 |

      - A **save** passes when d20 plus modifiers reaches its number.
      - A **check** passes on a d20 at or under the score.
      - **Morale** holds on 2d6 at or under the score. A penalty lowers the score.
      - **Initiative** is 1d6 plus modifiers, highest first.

      | Condition | What it does |
      | --- | --- |
      | Prone | Standing up takes your Maneuver and Missile phase. |
      | Stunned | No actions and no reactions. |
      | Entangled | No moving and no attacking. |
      | Disarmed | Your style does nothing until you hold a weapon again. |
      | Bleeding | 1d4 damage as each round starts, until it is stopped. |
      | Hobbled | Half speed. |
      | Armour Shattered | AC is 1 worse for each stack, for good. |
      | Yielded | Out of the fight. |
  - name: Styles
    text: |
      A style is one way of using one weapon. It has five ranks: Basic, Skilled, Expert, Master and Grand Master. You may hold
      several styles, and use one at a time. Each rank keeps the specials of those below it.

      The schools come in opposed pairs.

      | School | Gains | Its opposite | Gains |
      | --- | --- | --- | --- |
      | [[weapon-mastery/hard]] | Damage | [[weapon-mastery/soft]] | Armour Class |
      | [[weapon-mastery/internal]] | A mental score for Strength | [[weapon-mastery/external]] | Damage, slowly |
      | [[weapon-mastery/linear]] | Penetration | [[weapon-mastery/circular]] | Defence in a crowd |
      | [[weapon-mastery/reactive]] | Ripostes | [[weapon-mastery/proactive]] | Three fast rounds |
      | [[weapon-mastery/control]] | Holds and disarms | [[weapon-mastery/chaos]] | Two targets |

      A rank's **AC bonus** covers only so many attackers, or attacks, each round. **Deflect** is a save against Death Ray
      that cancels one melee or thrown hit. Deflects and counters come back every round.

      Open a style on your sheet to read its table and its specials.
  - name: Hybrids
    text: |
      Master rank in one style and Skilled in one of another axis let you learn a hybrid of the two. A **Hidden School** teaches one from
      Basic, with no such ranks.

      1. One parent gives the dice, and the other the effects.
      2. The hybrid has one **synergy**, which neither parent has.
      3. Its practitioner loses the defences of every style but its parents.

      [[weapon-mastery/ghost-bolt]] is complete. [[weapon-mastery/iron-vortex]], [[weapon-mastery/patient-viper]] and
      [[weapon-mastery/zen-berzerker]] are outlines for the GM to finish.
  - name: Combat Breath
    text: |
      Combat Breath (CB) is stamina, not health. Your maximum is your class's number plus your Constitution adjustment: 8 for
      a Fighter, Dwarf or Halfling, 6 for a Cleric or Elf, and 4 for a Guildsman or Magic-User.

      | Also add | CB |
      | --- | --- |
      | Your first Expert rank, and your first Grand Master rank | 2 each |
      | Levels 9, 20, 25, 30 and 35 | 1 each |
      | Each Deep Breath course (1,000 sp, four weeks, an Internal or Hard teacher) | 2 |
      | For one encounter, a load of 400 cn or less as it starts | 2 |
      | Likewise, a load of 401 to 800 cn | 1 |

      From Internal Skilled you may swap class and Constitution for a flat 6 or, with Endurance, for your Wisdom or
      Intelligence score. You choose once.

      ## The round's fee

      Unpaid, you fight at Skilled at best. One fee a round buys all of these: your true rank's numbers (**Mastery Surge**),
      your style's specials, a run (**Force Move**), and one reroll of a failed Paralysis save (**Endurance Save**). It is
      1 CB, or 2 above 800 cn, or 3 above 1,600 cn. Running without it drops you to 0 CB.

      Insight, Guided Point, Opening, Empty Mind and Vantage are always on. Control's first special in a round is free.
  - name: Exhaustion
    text: |
      | State | How it comes | What it does | Rest |
      | --- | --- | --- | --- |
      | Winded | 0 CB | Skilled at best, nothing to spend, half running speed | 1 Turn |
      | Exhausted | A failed Endurance check, rolled every Winded round | Basic only, −2 to hit and damage, no running, attackers have +2 | 3 Turns |
      | Collapsed | A failed check when struck, or at hard work, while Exhausted | Helpless; AC 11 less your Dexterity adjustment | Three times the fight |

      An Endurance check is a Constitution check.

      **With the Endurance skill,** a Winded fighter who passes has that round's fee waived, up to Expert. Hard work calls for
      a check each hour.

      **Without it,** being Winded costs 2 on attacks and damage, and the Turns of rest are doubled. Hard work fells you after
      as many rounds as your Constitution. A Hard fighter who reaches 0 CB has an AC 1 worse for the day.
  - name: Manoeuvres
    text: |
      Each costs its CB every time, whatever your load, and apart from the round's fee. Saves are against Paralysis. Shield
      manoeuvres and the Defensive Stance are declared in Phase 1; Warding Wield takes effect in Phase 2.

      | Manoeuvre | CB | What it does |
      | --- | --- | --- |
      | Shield Wall | 1 each | Adjacent shield bearers, and those behind them, ignore normal missiles from the front until the next turn of whoever called it. |
      | Bring Shield to Bear | 1 | The same for you alone, instead of attacking. |
      | Warding Wield | 1 | AC 2 better until your next turn, instead of attacking. |
      | Pommel Strike | 1 | A normal hit, then a save or Stunned for a round. |
      | Arcing Strike | 2 | With a two-handed slashing weapon, a hit also deals half to someone within 5 ft. |
      | Run Through | 2 | The same with a piercing weapon, if the two stand in line. |
      | Whirlwind Strike | 3 | A Grand Master attacks every adjacent enemy at −4. |
      | Feint | 1 | Your side's next attack on the target this round has +4, or counts a rank higher. |
      | Hobbling Strike | 2 | A hit deals nothing; a save or half speed for 1d6 rounds. |
      | Sweep | 1 | With a pole or staff, a target no larger than a man saves or falls Prone. |
      | Chop 'til You Drop | 1, 2, 3… | Each melee kill earns an attack on an adjacent enemy, up to your level in a round. |
      | Catch Your Breath | 0 | In a Defensive Stance, heal 1d6 plus your Constitution adjustment, once a round of a fight. |
  - name: The Trial of the Three Breaths
    text: |
      A master of the Hard or Internal school can teach Endurance by ordeal.

      1. **The Fast of the Iron Lung.** Drill for seven days, carrying at least 801 cn. Each day's failed Constitution check takes
         1 HP, and 1 from your maximum, until the Trial ends.
      2. **The Duel of Infinite Rounds.** Stay up for 15 rounds. Each costs 1 CB; after that, each calls for an Endurance
         check. Two failures Collapse you, and you must pass three in a row. The GM may grant a persistence bonus on a later try.
      3. **The Insight.** You gain Endurance, and your HP return. A Grand Master also gains 1 maximum CB.
