name: Quick Start
pages:
  - name: For Players
    text: |
      IronTithe uses one ten-sided die. Roll it, add your bonus, and meet or pass a number. A 1 always fails. A 10 that
      hits may [[rules/rules#the-explosion-chain|explode]].

      1. **Select your token.** The bar above the hotbar shows your Wounds, AP and actions. Double-click the token for your
         whole sheet.
      2. **Choose a target:** point at a token and press **T**.
      3. **Click a weapon, spell or skill.** A small window shows each modifier and what the action costs. Click its button
         to roll.
      4. **Read the card** in the chat. Damage and conditions land by themselves, and the GM can undo them.

      | Hold while you click | What happens |
      | --- | --- |
      | Shift | Rolls at once |
      | Alt | Rolls at once with Advantage |
      | Ctrl or ⌘ | Rolls at once with Disadvantage |

      Try it: select your token and click [[/test Acute Senses dv=7]].

      ### In a fight

      The party takes a turn, then the foes do. In yours, act in any order: move, and spend your 3
      [[rules/rules#turns-and-ap|AP]]. Most attacks cost 1. Then click **Done** on the bar.

      For an area spell, click the spell and then the map. Walking out of a foe’s reach gives it a
      [[rules/rules#movement|free strike]], and the ruler warns you of that.

      Unspent AP pay for [[rules/rules#reactions|reactions]] and [[rules/rules#counter-casting|counter-casts]] in the foes’
      turn. When you can make one, the card stops and asks you.

      At 0 Wounds you [[rules/rules#the-collapse|collapse]]. That kills you only if you are also
      [[rules/conditions#bleeding]], so close wounds early.

      ### Between fights

      **The Party**, at the foot of the Actors tab, shows everyone’s state, supplies and best skills. Spoils, the GM’s calls
      for a roll and the night’s camp each come as a card, with a button for you.

      ### Your own character

      Ask the GM for an empty character that you own, open it and click **Build**. Pick an archetype or spend the points
      yourself. Later, **Advance** turns [[rules/rules#experience|XP]] into skills.
  - name: For the GM
    text: |
      The quickest start is [[adventure/the-harrow-bell]], which brings four characters, a map and your notes.
      [[adventure/the-sunken-bell]] is its second chapter.

      ### Run a fight

      1. Drag creatures from the **Starter Bestiary** compendium onto the scene. **Encounter Forecast**, at the foot of the
         Actors tab, says how hard they will be, or suggests foes for you.
      2. Select everyone who fights, right-click one token and click its combat button.
      3. In the Combat tab, set any surprise and click **Roll initiative**.
      4. On the foes’ turn, click **Suggest turn** and then **Play this turn**. Or select a creature, click an attack on the
         action bar, and click its victim.
      5. Click **End turn**. AP refill, and conditions tick, on one card.
      6. When a side is down, click **End encounter**. A card offers the spoils and XP.

      ### Overrule anything

      - **Undo** on a card takes back all that it did, costs included.
      - A card’s rulings halve, double or ignore damage, or turn a hit into a miss.
      - When the rules refuse an action, its window offers you an override.
      - Right-click a token and open its status effects. A left click adds a stack, and a right click removes one.
      - To approve each result before it lands, turn on **Results wait for the GM** in the settings.

      ### Between fights

      **The Party**, at the foot of the Actors tab, asks the table for a roll, awards XP, gives rests and makes camp. An actor
      of the type **Container** is a chest, a shop or the party’s stash. Drag a trap from **Traps** onto the map to set it.

      Some numbers are ours and not the rulebook’s. [[rules/house-values]] lists them, and you can change each.

      ### Buttons in your own notes

      Write a command between double square brackets, in any journal, description or chat message.

      | Command | Gives |
      | --- | --- |
      | `/test Stealth dv=8` | [[/test Stealth dv=8]] |
      | `/ask Agility dv=8 damage=1d10` | [[/ask Agility dv=8 damage=1d10]] |
      | `/damage 2d10` | [[/damage 2d10]] |
      | `/heal 1d10` | [[/heal 1d10]] |
      | `/condition Bleeding 2` | [[/condition Bleeding 2]] |

      A test is made by the selected tokens, and `/ask` lets you call on a group. The others act on your targets or, if you
      have none, on the selected tokens.
