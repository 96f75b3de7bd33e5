name: The Harrow Bell
image: art/maps/harrow-bridge.svg
caption: Somebody has stolen the bell that keeps the dead asleep.
description: |
  One evening’s play for a GM and up to four players, with ready characters, a map and the GM’s notes. Its three fights
  teach the rules in order: attacks, then conditions, then counter-casting.

  _Starter adventure, not from the rulebook._

actors:
  - name: Hedda Coldiron
    slug: hedda
    folder: Characters
    type: character
    icon: dwarf-helmet
    tint: "#2f5470"
    description: A Dwarf smith. Her grandmother cast the Harrow bell, and she will not see it melted.
    notes: >-
      Stand in front. Your shield turns most blows, **Shield Bash** knocks a foe Prone for the others to hit, and
      Iron Will keeps you alive a little longer if you fall Bleeding.
    characteristics: { physique: 3, agility: 1, awareness: 1, willpower: 1 }
    coin: 35
    items:
      - bloodlines/dwarf
      - { from: skills/combat-melee, rank: 1, choices: [blunt] }
      - { from: skills/shieldsman, rank: 3 }
      - { from: skills/fortitude, rank: 2 }
      - { from: skills/iron-will, rank: 2 }
      - { from: skills/strength-conditioning, rank: 2 }
      - { from: skills/resolve, rank: 2 }
      - { from: skills/steadfast, rank: 1 }
      - { from: equipment/warhammer, equipped: true }
      - { from: equipment/shield, equipped: true }
      - { from: equipment/studded-leather, equipped: true }
      - equipment/healing-draught
      - equipment/crowbar
      - equipment/rope-and-grapnel
    ledger:
      - { id: start, kind: start, slug: shield-bearer, xp: 300 }
      - { id: combat-melee-1, kind: skill, slug: combat-melee, label: Combat (Melee), rank: 1, choice: blunt, xp: -15 }
      - { id: shieldsman-1, kind: skill, slug: shieldsman, label: Shieldsman, rank: 1, xp: -15 }
      - { id: shieldsman-2, kind: skill, slug: shieldsman, label: Shieldsman, rank: 2, xp: -30 }
      - { id: shieldsman-3, kind: skill, slug: shieldsman, label: Shieldsman, rank: 3, xp: -45 }
      - { id: fortitude-1, kind: skill, slug: fortitude, label: Fortitude, rank: 1, xp: -15 }
      - { id: fortitude-2, kind: skill, slug: fortitude, label: Fortitude, rank: 2, xp: -30 }
      - { id: iron-will-1, kind: skill, slug: iron-will, label: Iron Will, rank: 1, xp: -15 }
      - { id: iron-will-2, kind: skill, slug: iron-will, label: Iron Will, rank: 2, xp: -30 }
      - {
          id: strength-conditioning-1,
          kind: skill,
          slug: strength-conditioning,
          label: Strength Conditioning,
          rank: 1,
          xp: -15,
        }
      - {
          id: strength-conditioning-2,
          kind: skill,
          slug: strength-conditioning,
          label: Strength Conditioning,
          rank: 2,
          xp: -30,
        }
      - { id: resolve-1, kind: skill, slug: resolve, label: Resolve, rank: 1, xp: -15 }
      - { id: resolve-2, kind: skill, slug: resolve, label: Resolve, rank: 2, xp: -30 }
      - { id: steadfast-1, kind: skill, slug: steadfast, label: Steadfast, rank: 1, xp: -15 }

  - name: Sael Thornwick
    slug: sael
    folder: Characters
    type: character
    icon: woman-elf-face
    tint: "#2c5f3f"
    description: An Elf who guides pedlars over the fells. She followed the cart’s ruts here.
    notes: >-
      Shoot from behind Hedda, and **Aim** first when the shot matters. End your turn with 1 AP unspent: when a
      blow hits you, its card offers your **Dodge**, once a fight.
    characteristics: { awareness: 3, agility: 2, physique: 1 }
    coin: 46
    items:
      - bloodlines/elf
      - { from: skills/combat-ranged, rank: 1, choices: [shortbow] }
      - { from: skills/combat-melee, rank: 1, choices: [piercing] }
      - { from: skills/evasion, rank: 3 }
      - { from: skills/precise-strike, rank: 3 }
      - { from: skills/stealth, rank: 2 }
      - { from: skills/acute-senses, rank: 2 }
      - { from: equipment/shortbow, equipped: true }
      - { from: equipment/dagger, equipped: true }
      - { from: equipment/studded-leather, equipped: true }
      - { from: equipment/arrows, quantity: 40 }
      - equipment/healing-draught
      - equipment/tinderbox
    ledger:
      - { id: start, kind: start, slug: archer, xp: 300 }
      - {
          id: combat-ranged-1,
          kind: skill,
          slug: combat-ranged,
          label: Combat (Ranged),
          rank: 1,
          choice: shortbow,
          xp: -15,
        }
      - {
          id: combat-melee-1,
          kind: skill,
          slug: combat-melee,
          label: Combat (Melee),
          rank: 1,
          choice: piercing,
          xp: -15,
        }
      - { id: evasion-1, kind: skill, slug: evasion, label: Evasion, rank: 1, xp: -15 }
      - { id: evasion-2, kind: skill, slug: evasion, label: Evasion, rank: 2, xp: -30 }
      - { id: evasion-3, kind: skill, slug: evasion, label: Evasion, rank: 3, xp: -45 }
      - { id: precise-strike-1, kind: skill, slug: precise-strike, label: Precise Strike, rank: 1, xp: -15 }
      - { id: precise-strike-2, kind: skill, slug: precise-strike, label: Precise Strike, rank: 2, xp: -30 }
      - { id: precise-strike-3, kind: skill, slug: precise-strike, label: Precise Strike, rank: 3, xp: -45 }
      - { id: stealth-1, kind: skill, slug: stealth, label: Stealth, rank: 1, xp: -15 }
      - { id: stealth-2, kind: skill, slug: stealth, label: Stealth, rank: 2, xp: -30 }
      - { id: acute-senses-1, kind: skill, slug: acute-senses, label: Acute Senses, rank: 1, xp: -15 }
      - { id: acute-senses-2, kind: skill, slug: acute-senses, label: Acute Senses, rank: 2, xp: -30 }

  - name: Odo Fenn
    slug: odo
    folder: Characters
    type: character
    icon: pointy-hat
    tint: "#4a3a78"
    description: A wizard who keeps the village’s accounts. He shared a bench at college with the thief.
    notes: >-
      **Cinder Dart** is cheap and **Furnace Bloom** clears a crowd, friends included. Facing a caster, take the
      **Reactive Stance** and keep your other 2 AP: the foe’s spell then offers you a **Counter-Cast**.
    characteristics: { intellect: 3, awareness: 2, physique: 1 }
    coin: 81
    items:
      - bloodlines/human
      - { from: skills/knowledge, rank: 1, choices: [Magic] }
      - { from: skills/read-write, rank: 1, choices: [Common] }
      - { from: skills/combat-melee, rank: 1, choices: [blunt] }
      - { from: skills/perception, rank: 2 }
      - { from: skills/spirit, rank: 2 }
      - { from: skills/luck, rank: 2 }
      - { from: skills/wizardry, rank: 4 }
      - spells/cinder-dart
      - spells/rime-lance
      - spells/warding-angle
      - spells/furnace-bloom
      - { from: equipment/quarterstaff, equipped: true }
      - { from: equipment/leather, equipped: true }
      - equipment/healing-draught
      - equipment/lantern
    ledger:
      - { id: start, kind: start, slug: wizard, xp: 330 }
      - { id: knowledge-1, kind: skill, slug: knowledge, label: Knowledge, rank: 1, choice: Magic, xp: -15 }
      - { id: read-write-1, kind: skill, slug: read-write, label: Read/Write, rank: 1, choice: Common, xp: -15 }
      - { id: combat-melee-1, kind: skill, slug: combat-melee, label: Combat (Melee), rank: 1, choice: blunt, xp: -15 }
      - { id: perception-1, kind: skill, slug: perception, label: Perception, rank: 1, xp: -15 }
      - { id: perception-2, kind: skill, slug: perception, label: Perception, rank: 2, xp: -30 }
      - { id: spirit-1, kind: skill, slug: spirit, label: Spirit, rank: 1, xp: -15 }
      - { id: spirit-2, kind: skill, slug: spirit, label: Spirit, rank: 2, xp: -30 }
      - { id: luck-1, kind: skill, slug: luck, label: Luck, rank: 1, xp: -15 }
      - { id: luck-2, kind: skill, slug: luck, label: Luck, rank: 2, xp: -30 }
      - { id: wizardry-1, kind: skill, slug: wizardry, label: Wizardry, rank: 1, xp: -15 }
      - { id: wizardry-2, kind: skill, slug: wizardry, label: Wizardry, rank: 2, xp: -30 }
      - { id: wizardry-3, kind: skill, slug: wizardry, label: Wizardry, rank: 3, xp: -45 }
      - { id: wizardry-4, kind: skill, slug: wizardry, label: Wizardry, rank: 4, xp: -60 }
      - { id: cinder-dart, kind: spell, slug: cinder-dart, label: Cinder Dart, rank: 1 }
      - { id: rime-lance, kind: spell, slug: rime-lance, label: Rime Lance, rank: 1 }
      - { id: warding-angle, kind: spell, slug: warding-angle, label: Warding Angle, rank: 1 }
      - { id: furnace-bloom, kind: spell, slug: furnace-bloom, label: Furnace Bloom, rank: 1 }

  - name: Sister Maren
    slug: maren
    folder: Characters
    type: character
    icon: nun-face
    tint: "#7a5a1e"
    description: The priest of Harrow. She has rung the bell every dusk for eleven years, and knows why.
    notes: >-
      **Mend** closes a Bleeding wound, **Stanching Prayer** does it from 30 ft, and **Kindled Mercy** brings back
      the fallen. When a roll of yours fails, its card offers **Fortune**, twice an adventure.
    characteristics: { charisma: 3, physique: 2, willpower: 1 }
    coin: 21.8
    items:
      - bloodlines/human
      - { from: skills/combat-melee, rank: 1, choices: [blunt] }
      - { from: skills/devotion, rank: 3 }
      - { from: skills/mending, rank: 3 }
      - { from: skills/fortune, rank: 2 }
      - { from: skills/resolve, rank: 2 }
      - { from: skills/fortitude, rank: 2 }
      - spells/kindled-mercy
      - spells/stanching-prayer
      - spells/searing-rebuke
      - { from: equipment/mace, equipped: true }
      - { from: equipment/shield, equipped: true }
      - { from: equipment/chainmail, equipped: true }
      - equipment/bandages
      - equipment/torch
    ledger:
      - { id: start, kind: start, slug: priest, xp: 330 }
      - { id: combat-melee-1, kind: skill, slug: combat-melee, label: Combat (Melee), rank: 1, choice: blunt, xp: -15 }
      - { id: devotion-1, kind: skill, slug: devotion, label: Devotion, rank: 1, xp: -15 }
      - { id: devotion-2, kind: skill, slug: devotion, label: Devotion, rank: 2, xp: -30 }
      - { id: devotion-3, kind: skill, slug: devotion, label: Devotion, rank: 3, xp: -45 }
      - { id: mending-1, kind: skill, slug: mending, label: Mending, rank: 1, xp: -15 }
      - { id: mending-2, kind: skill, slug: mending, label: Mending, rank: 2, xp: -30 }
      - { id: mending-3, kind: skill, slug: mending, label: Mending, rank: 3, xp: -45 }
      - { id: fortune-1, kind: skill, slug: fortune, label: Fortune, rank: 1, xp: -15 }
      - { id: fortune-2, kind: skill, slug: fortune, label: Fortune, rank: 2, xp: -30 }
      - { id: resolve-1, kind: skill, slug: resolve, label: Resolve, rank: 1, xp: -15 }
      - { id: resolve-2, kind: skill, slug: resolve, label: Resolve, rank: 2, xp: -30 }
      - { id: fortitude-1, kind: skill, slug: fortitude, label: Fortitude, rank: 1, xp: -15 }
      - { id: fortitude-2, kind: skill, slug: fortitude, label: Fortitude, rank: 2, xp: -30 }
      - { id: kindled-mercy, kind: spell, slug: kindled-mercy, label: Kindled Mercy, rank: 1 }
      - { id: stanching-prayer, kind: spell, slug: stanching-prayer, label: Stanching Prayer, rank: 1 }
      - { id: searing-rebuke, kind: spell, slug: searing-rebuke, label: Searing Rebuke, rank: 1 }

  - { from: bestiary/bandit, folder: Foes }
  - { from: bestiary/poacher, folder: Foes }
  - { from: bestiary/sellsword, slug: garrick, name: Garrick Twopenny, folder: Foes }
  - { from: bestiary/barrow-skeleton, folder: Foes }
  - { from: bestiary/ghoul, folder: Foes }
  - name: The Old Sexton
    slug: sexton
    folder: Foes
    type: creature
    icon: half-dead
    tint: "#3c4a47"
    description: He buried everyone here but himself, and still keeps an edge on his spade.
    gmNotes: He opens one wound a turn, each time on somebody new, and then tries to put them in a grave.
    tier: standard
    traits: [undead]
    wounds: 34
    ap: 3
    defense: 7
    mitigation: 1
    movement: 25
    immunities: [poison, lesserPoison, greaterPoison, disease, bleeding]
    items:
      - name: Whetted Spade
        type: ability
        icon: spade
        abilities:
          - {
              text: "+3 To-Hit, 1d10 + 2 damage.",
              test: attack,
              tags: weapon,
              target: chosen,
              ap: 1,
              bonus: 3,
              damage: 1d10 + 2,
            }
          - name: First Cut
            text: His first attack each turn, if it hits, causes 1 Bleeding.
            moment: rider
            uses: 1
            per: turn
            results:
              - { do: condition, what: bleeding }
  - { from: bestiary/hooded-initiate, folder: Foes }
  - { from: bestiary/pit-hound, folder: Foes }
  - from: bestiary/ash-priest
    slug: vaunt
    name: Brother Vaunt
    folder: Foes
    description: A failed scholar, grey to the elbows with ash. He has been promised an army for one bell.
    tier: elite
    wounds: 48
    defense: 8
    mitigation: 2
    characteristics: { intellect: 6 }

journal:
  - name: "The Harrow Bell: GM’s Notes"
    slug: notes
    pages:
      - name: Before You Play
        text: |
          Harrow village rings an iron bell at dusk, and its dead stay buried. Last night [[actors/vaunt]] had the bell
          carted over the river to the ruined chapel. At midnight he will melt it, and the dead will answer to him.

          **Hand out the characters.** In the Actors tab, right-click each and make a player its Owner. Each sheet’s
          Notes tab says how to play it.

          | Character | Plays as | Shows off |
          | --- | --- | --- |
          | [[actors/hedda]] | A shield in front | Mitigation, Shield Bash |
          | [[actors/sael]] | An archer | Aim, Dodge |
          | [[actors/odo]] | A wizard | Counter-casting, Luck |
          | [[actors/maren]] | A healer | Mending, Fortune |

          With three players, let one run two characters. Players may also build their own.

          **Open the map,** [[scenes/harrow-bridge]]. The foes of the second and third fights are hidden: when their time
          comes, select them, right-click one and make them visible.

          **It is night,** and players see only what their tokens can. The moon shows them the open ground, but the
          churchyard’s wall and the chapel’s door hide the rest. The pins on the map open these pages, for you alone; if
          you see none, switch them on under Foundry’s **Journal Notes** controls.

          **Handouts** are in the Journal tab: open one and click **Show Players**. Begin with [[journal/notice]].

          **Run each foe from its token:** select it for its action bar, or double-click it for its sheet. A name in these
          notes opens only the pattern that the tokens were made from.

          **Use the buttons in these notes.** A test is rolled by the tokens that you have selected. Damage, healing and
          conditions go to the tokens that you have targeted, and to the selected ones only if you target nobody. Your last
          attack’s target stays targeted, so look before you click. **Undo** on the card mends a slip.

          | Fight | Forecast |
          | --- | --- |
          | The bridge | Fair |
          | The churchyard | Fair |
          | The chapel | Fair |

          Those are for the four ready characters, rested, with no surprise. For another party, put everyone in combat, open
          **Encounter Forecast** in the Actors tab, pick Fair and click **Make it Fair**.

          Allow about three hours. Keep the [[rules/quick-start]] at hand, and read the quoted passages aloud.
      - name: 1. The Bridge
        text: |
          > The ruts that you have followed since noon end at a stone bridge. Across the river a ruined chapel glows
          > like a stove. Three ragged men block the way, and behind them one in good mail is eating an apple. “Bridge is
          > shut,” he says. “Opens at midnight.”

          **Foes:** [[actors/garrick]], three [[actors/bandit|bandits]] and a [[actors/poacher]] by the toll house.

          **This fight teaches** [[rules/rules#turns-and-ap|turns and AP]], [[rules/rules#attacks|attacks]] and
          [[rules/rules#reactions|the Dodge]].

          - [[/test Acute Senses dv=7]] spots the poacher’s snare, and spoils it. [[/test Intimidation dv=9]] sends two bandits home.
          - Stepping stones cross the river to the south. Creeping over them, [[/test Stealth dv=8]], gives the party
            [[rules/rules#initiative|surprise]]: choose **Striking from hiding** in the tracker.
          - Drag a box around this side of the gate, right-click a token and put them all in combat. Then click **Roll initiative** in the tracker.
          - A player selects their token, clicks an attack on the **action bar** above the hotbar, and clicks a foe.
          - The river is rough ground, and the ruler takes 10 ft off the move of whoever wades it. The toll house is cover:
            a shot at someone half behind its corner has **Target is concealed**.
          - Have the poacher shoot at Sael while she has 1 AP left. The card waits for her Dodge.
          - Target someone and click **Attack together** beside the bandits in the tracker: all of them strike on one card.
            Or click **Suggest turn**, look over the plan, and **Play this turn** moves and plays every foe.
          - Anyone shoved off the bridge takes [[/damage 1d10 falling]] and lands [[/condition Prone]] in the shallows.

          When Garrick falls the rest run. A prisoner knows that the priest “puts out other people’s spells like
          candles”. The cart holds 30 coins and a [[equipment/healing-draught]].

          **Award 15 XP** each, from **The Party** in the Actors tab.
      - name: 2. The Churchyard
        text: |
          > The gate hangs by one hinge. Dusk has come and no bell has rung, and four graves lie open, dug from beneath.
          > Somewhere in the mist a whetstone is going along a blade, slow and patient.

          **Foes:** [[actors/sexton]], a [[actors/ghoul]] and two [[actors/barrow-skeleton|skeletons]]. Reveal them when
          someone passes the gate.

          **This fight teaches** conditions, [[rules/rules#healing-and-rest|Mending]] and
          [[rules/rules#the-collapse|the Collapse]].

          - First select the party: [[/test Acute Senses dv=8]] hears them coming.
          - End the last encounter in the tracker, if it is still there, and put the party and these foes in combat.
          - If nobody heard the dead, choose **Striking from hiding** for the Adversaries before you **Roll initiative**.
          - Off the path the graves are uneasy ground, which costs 5 ft. Whoever walks out of a foe’s reach is offered to it
            for a free strike, and the ruler warns of that first.
          - The Sexton’s spade causes [[rules/conditions#bleeding]], which ticks by itself and never stops unaided. Let
            Maren find her answer to it.
          - The ghoul’s claws can leave a victim [[rules/conditions#stunned]]. Three stacks of anything make them
            [[rules/conditions#overwhelmed]].
          - Arrows do half damage to skeletons. Hammers do not.
          - Whoever is pushed into an open grave tests [[/test Agility dv=7]] or falls [[/condition Prone]].

          If someone falls Bleeding, tell the table plainly: they die as the party’s turn ends, unless they are healed.

          Afterwards click **End the encounter**. There is time for Mending, which then needs no test; a short rest alone
          heals none of them. A stoup in the chapel’s doorpost has one mouthful left for each: target them all and click
          [[/heal 1d10]].

          **Award 20 XP** each.
      - name: 3. The Chapel
        text: |
          > The roof is gone and the stars shake in the heat. The bell hangs over a pit of coals, its lip already red.
          > A grey man turns from it, and what you took for a heap of embers gets up on four legs. “Odo Fenn,” the man
          > says. “Still doing other people’s sums?”

          **Foes:** [[actors/vaunt]], a [[actors/pit-hound]] and five [[actors/hooded-initiate|initiates]]. Reveal them when
          a player clicks the door open, and start a new encounter. A party that circles to the south finds a breach in the
          wall, and [[/ask Stealth dv=8 rule=most]] takes them through it with surprise.

          **This fight teaches** [[rules/rules#casting|casting]] and [[rules/rules#counter-casting|counter-casting]].

          - On the party’s turn, remind Odo’s player of the **Reactive Stance**. It costs 1 AP, and leaves 2 to counter
            with.
          - On his first turn Vaunt casts Cinder Dart twice and keeps 1 AP. Odo is offered each counter. On the party’s
            turn you are offered one, against any 1 AP spell: Vaunt needs no stance.
          - Then he tries Furnace Bloom on whoever stands together. At 3 AP it is more than Odo can match, so the party
            must spread out or bring him down. It catches his own side too, and **Pick a point** in its dialog aims it. Its
            victims are [[rules/conditions#burning]] until they spend 1 AP on **Extinguish**.
          - Anyone pushed into the coals takes [[/damage 1d10]] and is [[/condition Burning]].
          - Someone beside the bell can strike it, for 1 AP, which they take off their sheet, and
            [[/test Physique dv=9]]. The first time that it rings, target every foe, and nobody else: they are
            [[/condition Stunned 1]].

          When Vaunt falls, the initiates kneel and the hound goes out like a lamp.

          **Award 30 XP** each.
      - name: Afterwards
        text: |
          > You haul the bell off the fire and ring it where it lies. The note is a little flat now. Out in the mist,
          > one after another, things lie down.

          Harrow pays 40 coins each. The evening’s 65 XP buy a new skill or two: each player clicks **Advance** on their
          sheet, which suggests a next step. In **The Party**, give them a long rest, and click **New adventure** to restore Fortune.

          **If the party loses,** those who live wake at dawn, tied to the pews. The bell is a puddle, and the graves
          are all empty. The tracks lead toward Harrow.

          **A thread to pull.** In Vaunt’s sleeve is [[journal/list]], of seven villages with seven bells. Harrow is the
          third, and the first two are crossed out. The fourth is the next chapter: open [[adventure/the-sunken-bell]] and
          import it.

  - name: The Reeve’s Notice
    slug: notice
    folder: Handouts
    pages:
      - name: Nailed to the Well
        text: |
          > **TAKEN in the night, from the tower of this parish, ONE BELL,** iron, of nine hundredweight.
          >
          > A cart was heard on the river road. FORTY COINS to each who brings the bell home before midnight.
          >
          > Until then, bar your doors. If somebody knocks whom you know to be dead, it is no kindness to answer.
          >
          > _Tam Orrell, Reeve of Harrow_

  - name: Vaunt’s List
    slug: list
    folder: Handouts
    pages:
      - name: A Scorched Paper
        text: |
          | Village | Bell | Who goes |
          | --- | --- | --- |
          | <s>Cold Ash</s> | <s>Melted</s> | <s>Vaunt</s> |
          | <s>Nine Elms</s> | <s>Broken</s> | <s>The twins</s> |
          | Harrow | To be melted | Vaunt |
          | Sallow | Needs no thief. They will bring it to her. | Mother Lull |
          | Thrupp | | |
          | High Tarn | | |
          | Kingsbarrow | Last. He is a light sleeper. | |

scenes:
  - name: Harrow Bridge
    background: art/maps/harrow-bridge.svg
    size: [28, 16]
    journal: notes
    darkness: 0.5
    moonlit: true
    walls:
      # The toll house
      - wall: 10,4 13,4 13,6 10,6 10,4
      # The churchyard
      - wall: 28,2 14,2 14,7
      - open: 14,7 14,9
      - wall: 14,9 14,14 17,14
      - wall: 19,14 28,14
      # The chapel
      - wall: 20,7 20,4 25,4 27,6 27,10 25,12 24,12
      - wall: 23,12 20,12 20,9
      - door: 20,7 20,9
    lights:
      - { at: [10, 6.84], feet: 20 }
      - { at: [10, 9.16], feet: 20 }
      - { at: [11.5, 12.5], feet: 25 }
      - { at: [17, 8], feet: 25, color: "#7fb8b0" }
      - { at: [25.5, 8], feet: 35, color: "#ff6a2a" }
      - { at: [24.7, 4.8], feet: 10 }
      - { at: [24.7, 11.2], feet: 10 }
    pins:
      - { at: [1.5, 6], page: journal/notes#before-you-play, icon: open-book }
      - { at: [11.5, 5], page: journal/notes#1-the-bridge, icon: stone-bridge }
      - { at: [16.5, 3], page: journal/notes#2-the-churchyard, icon: tombstone }
      - { at: [21, 11.3], page: journal/notes#3-the-chapel, icon: ringing-bell }
      - { at: [26.3, 7], page: journal/notes#afterwards, icon: scroll-unfurled }
    regions:
      - name: The River
        terrain: rough
        outlines:
          - 5.3,0 8.1,0 8.2,2.5 8.9,5 8.9,7 6.1,7 6,5 5.3,2.5
          - 6,9 8.9,9 8.7,12 5.7,12
          - 5.3,13 8.2,13 7.9,16 5.1,16
      - { name: The Stepping Stones, terrain: uneasy, outlines: ["5.5,12 8.5,12 8.5,13 5.5,13"] }
      - { name: The Graves, terrain: uneasy, outlines: ["15,3 19,3 19,7 15,7", "15,9 19,9 19,13 15,13"] }
      - { name: The Rubble, terrain: rough, outlines: ["23,11 24,11 24,13 23,13", "17,13 19,13 19,15 17,15"] }
      - { name: The Coals, terrain: risky, outlines: ["25,7 26,7 26.4,8 26,9 25,9 24.6,8"] }
    tokens:
      - { actor: hedda, at: [5, 7] }
      - { actor: maren, at: [4, 8] }
      - { actor: sael, at: [3, 7] }
      - { actor: odo, at: [2, 8] }
      - { actor: bandit, name: Bandit 1, at: [7, 7] }
      - { actor: bandit, name: Bandit 2, at: [7, 8] }
      - { actor: bandit, name: Bandit 3, at: [9, 8] }
      - { actor: garrick, at: [9, 7] }
      - { actor: poacher, at: [10, 6] }
      - { actor: sexton, at: [18, 7], hidden: true }
      - { actor: ghoul, at: [17, 9], hidden: true }
      - { actor: barrow-skeleton, name: Barrow Skeleton 1, at: [15, 6], hidden: true }
      - { actor: barrow-skeleton, name: Barrow Skeleton 2, at: [15, 11], hidden: true }
      - { actor: vaunt, at: [24, 6], hidden: true }
      - { actor: pit-hound, at: [23, 8], hidden: true }
      - { actor: hooded-initiate, name: Hooded Initiate 1, at: [22, 7], hidden: true }
      - { actor: hooded-initiate, name: Hooded Initiate 2, at: [24, 10], hidden: true }
      - { actor: hooded-initiate, name: Hooded Initiate 3, at: [22, 4], hidden: true }
      - { actor: hooded-initiate, name: Hooded Initiate 4, at: [23, 5], hidden: true }
      - { actor: hooded-initiate, name: Hooded Initiate 5, at: [25, 10], hidden: true }
