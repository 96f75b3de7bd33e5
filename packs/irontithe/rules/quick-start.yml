name: Quick Start
pages:
  - name: For Players
    text: |
      IronTithe uses one ten-sided die. Roll it, add your bonus, and meet or pass a number. A 1 always fails. A 10 that
      hits may [[rules/rules#the-explosion-chain|explode]].

      1. **Open your sheet:** double-click your token. Wounds, AP, Defense and your attacks are on the left.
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
      [[rules/rules#turns-and-ap|AP]]. Most attacks cost 1. Then mark yourself done in the Combat tab.

      Unspent AP pay for [[rules/rules#reactions|reactions]] and [[rules/rules#counter-casting|counter-casts]] in the foes’
      turn. When you can make one, the card stops and asks you.

      At 0 Wounds you [[rules/rules#the-collapse|collapse]]. That kills you only if you are also
      [[rules/conditions#bleeding]], so close wounds early.

      ### Your own character

      Ask the GM for an empty character that you own, open it and click **Build**. Pick an archetype or spend the points
      yourself. Later, **Advance** turns [[rules/rules#experience|XP]] into skills.
  - name: For the GM
    text: |
      The quickest start is [[adventure/the-harrow-bell]], which brings four characters, a map and your notes.

      ### Run a fight

      1. Drag creatures from the **Starter Bestiary** compendium onto the scene.
      2. Select everyone who fights, right-click one token and click its combat button.
      3. In the Combat tab, set any surprise and click **Roll initiative**.
      4. On the foes’ turn, target a character and click an attack on a creature’s sheet. Like creatures can attack
         together from the tracker.
      5. Click **End turn**. AP refill, and conditions tick, on one card.

      ### Overrule anything

      - **Undo** on a card takes back all that it did, costs included.
      - A card’s rulings halve, double or ignore damage, or turn a hit into a miss.
      - When the rules refuse an action, its window offers you an override.
      - Right-click a token and open its status effects. A left click adds a stack, and a right click removes one.
      - To approve each result before it lands, turn on **Results wait for the GM** in the settings.

      ### Between fights

      **The Party**, at the foot of the Actors tab, awards XP and gives rests.

      Some numbers are ours and not the rulebook’s. [[rules/house-values]] lists them, and you can change each.

      ### Buttons in your own notes

      Write a command between double square brackets, in any journal, description or chat message.

      | Command | Gives |
      | --- | --- |
      | `/test Stealth dv=8` | [[/test Stealth dv=8]] |
      | `/damage 2d10` | [[/damage 2d10]] |
      | `/heal 1d10` | [[/heal 1d10]] |
      | `/condition Bleeding 2` | [[/condition Bleeding 2]] |

      A test is made by the selected tokens. The others act on your targets or, if you have none, on the selected tokens.
