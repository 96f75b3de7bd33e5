name: The Sunken Bell
image: art/maps/sunken-minster.svg
caption: Sallow’s bell is gone, and nobody wants it back.
description: |
  The second chapter of [[adventure/the-harrow-bell]], for the same four characters or any with about 65 earned XP. It has three
  maps and takes one or two evenings: an inquiry, a shop, a camp, a trap, a choice and a boss. Importing it leaves your
  characters as they are.

  _Starter adventure, not from the rulebook._

actors:
  - name: Annis Weir
    slug: annis
    folder: People
    type: creature
    icon: hood
    tint: "#55606b"
    description: Sallow’s bell-ringer. She has not slept in a week, and has never looked happier.
    gmNotes: She rowed the bell out herself, and kept the clapper so that nobody could ring it. She lies badly, and knows it.
    tier: standard
    wounds: 14
    defense: 6
    attitude: wary
    contests: roll
    token: &villager { disposition: 0 }
  - name: Reeve Tapp
    slug: tapp
    folder: People
    type: creature
    icon: beer-stein
    tint: "#55606b"
    description: He keeps the inn and the peace, and has laid one place too many at his own table.
    gmNotes: His wife came home on the second night. He blames thieves, loudly, and folds if anyone is kind to him.
    tier: minion
    wounds: 12
    defense: 5
    attitude: wary
    token: *villager
  - name: Old Noll
    slug: noll
    folder: People
    type: creature
    icon: fishing-net
    tint: "#55606b"
    description: An eel-catcher with nobody to mourn, and so the only frightened man in Sallow.
    gmNotes: He saw it all from his punt, and will say so for a coin or a kind word. He knows the eel-run into the minster.
    tier: minion
    wounds: 10
    defense: 6
    attitude: friendly
    token: *villager
  - name: Wick
    folder: People
    type: creature
    icon: floating-ghost
    tint: "#55606b"
    description: A boy of eight, three years drowned. Water runs from his sleeves. He would like to know your name.
    gmNotes: He harms nobody, and never fights. He says that the lady sings all night, and that it is getting hard not to go.
    tier: minion
    traits: [undead]
    wounds: 6
    defense: 5
    attitude: friendly
    token: *villager

  - name: Pike’s Chandlery
    slug: chandlery
    folder: People
    type: container
    kind: shop
    icon: shop
    description: Bet Pike sells what a fen needs. She has sold a great many towels this week.
    ownership: { default: 2 }
    coin: 90
    markup: 10
    dv: 7
    items:
      - { from: equipment/torch, quantity: 12 }
      - { from: equipment/lantern, quantity: 2 }
      - { from: equipment/rations, quantity: 16 }
      - { from: equipment/bandages, quantity: 4 }
      - { from: equipment/healing-draught, quantity: 3 }
      - { from: equipment/blessed-water, quantity: 2 }
      - { from: equipment/arrows, quantity: 40 }
      - equipment/lockpicks
      - equipment/rope-and-grapnel
      - equipment/spear
  - name: Vestry Chest
    slug: chest
    folder: People
    type: container
    kind: chest
    icon: locked-chest
    description: Oak, black with damp. Somebody has oiled the hinges.
    coin: 84
    items:
      - equipment/blessed-water
      - equipment/healing-draught
      - from: equipment/mace
        slug: vergers-mace
        name: The Verger’s Mace
        description: He stayed at his door when the water came, and whoever carries his mace is as slow to leave.
        price: 160
        secret:
          unidentified: true
          name: Green-Crusted Mace
          price: 10
          looks: A church mace under a crust of verdigris. It is never quite dry.
          dv: 8
          cursed: true
          notes: The curse lifts if its bearer is in the minster when the bell is rung. Untick Cursed, and delete Waterlogged.
        abilities:
          - name: Keep the Door
            text: +3 damage against the Undead.
            moment: passive
            modifiers: [{ stat: damage, value: 3, when: "other:undead" }]
          - name: Waterlogged
            text: −5 ft of movement.
            moment: passive
            tags: curse
            modifiers: [{ stat: movement, value: -5 }]

  - name: Drowned Servant
    slug: drowned
    folder: Foes
    type: creature
    icon: drowning
    tint: "#3c4a47"
    description: One of those who had no home to go to, or who listened to the singing for too long.
    gmNotes: It goes for the weakest, and holds them still for its betters.
    tier: minion
    traits: [undead, mindless]
    temper: weakest
    wounds: 18
    ap: 2
    defense: 6
    movement: 25
    immunities: [poison, lesserPoison, greaterPoison, disease, fear, compulsion]
    items:
      - name: Cold Hands
        type: ability
        icon: evil-hand
        abilities:
          - { text: "+3 To-Hit, 1d10 + 3 damage.", test: attack, target: chosen, ap: 1, bonus: 3, damage: 1d10 + 3 }
          - name: Cling
            text: "Its first attack each turn, if it hits: Physique TN 6 or Grappled."
            moment: rider
            when: "!other:grappled"
            uses: 1
            per: turn
            test: resist
            defence: physique
            tn: 6
            results: [{ do: condition, what: grappled }]
      - name: Drowned Eyes
        type: ability
        icon: beast-eye
        abilities:
          - { text: It sees 60 ft in the dark., moment: passive, darkvision: 60 }
  - name: Lantern-Man
    folder: Foes
    type: creature
    icon: candle-light
    tint: "#3c4a47"
    description: A green light at the height of a man’s hand, and very little man.
    gmNotes: It hangs back over the mud, and draws people off the planks to where the drowned are.
    tier: standard
    temper: skirmish
    traits: [undead]
    wounds: 24
    ap: 3
    defense: 8
    immunities: [poison, lesserPoison, greaterPoison, disease, bleeding, pinned, grappled]
    items:
      - name: Marsh Fire
        type: ability
        icon: candle-light
        abilities:
          - text: +3 To-Hit, range 40 ft, 1d10 + 3 magical damage.
            test: attack
            target: chosen
            ap: 1
            range: 40
            bonus: 3
            damage: 1d10 + 3
            magical: true
          - name: This Way
            text: "Its first attack each turn, if it hits: Resolve TN 7 or be pulled 10 ft."
            moment: rider
            uses: 1
            per: turn
            test: resist
            defence: resolve
            tn: 7
            results: [{ do: push, value: -10 }]
  - name: Mother Lull
    slug: lull
    folder: Foes
    type: creature
    icon: cowled
    tint: "#1f4a52"
    description: The last abbess of the minster. She sang her sisters to sleep as the water rose, and has not stopped.
    gmNotes: >-
      She sings to whoever is weakest. At half her Wounds the song becomes a scream: she calls up two servants, moves
      faster and uses Undertow. When she falls, the water that was in her comes out.
    tier: boss
    traits: [undead]
    temper: weakest
    wounds: 170
    ap: 4
    defense: 8
    mitigation: 2
    initiative: 1
    immunities: [poison, lesserPoison, greaterPoison, disease, bleeding]
    items:
      - name: Bell Rope
        type: ability
        icon: whiplash
        abilities:
          - text: +5 To-Hit, reach 10 ft, 1d10 + 5 damage.
            test: attack
            tags: melee
            target: chosen
            ap: 1
            range: 10
            bonus: 5
            damage: 1d10 + 5
      - name: Lullaby
        type: ability
        icon: sing
        abilities:
          - text: "Once a turn, until she is Bloodied, one target within 60 ft: Resolve TN 8, or take 1d10 + 4 magical damage and gain 1 Stunned."
            when: "!self:bloodied"
            ap: 1
            uses: 1
            per: turn
            target: chosen
            range: 60
            test: resist
            defence: resolve
            tn: 8
            damage: 1d10 + 4
            magical: true
            results: [{ do: condition, what: stunned }]
      - name: Drowned Eyes
        type: ability
        icon: beast-eye
        abilities:
          - { text: She sees 60 ft in the dark., moment: passive, darkvision: 60 }
      - name: The Song Breaks
        type: ability
        icon: screaming
        abilities:
          - text: At half her Wounds she gains 1 AP and 10 ft of movement.
            moment: bloodied
            modifiers: [{ stat: ap, value: 1 }, { stat: movement, value: 10 }]
      - name: The Drowned Rise
        type: ability
        icon: drowning
        description: Delete this if the bell is rung.
        abilities:
          - text: At half her Wounds, 2 Drowned Servants rise beside her.
            moment: bloodied
            results: [{ do: summon, what: Drowned Servant, value: 2 }]
      - name: Undertow
        type: ability
        icon: wave-crest
        abilities:
          - text: "Once a turn while she is Bloodied, enemies within 20 ft: Physique TN 8, or take 2d10 + 3 damage and be pulled 10 ft."
            when: self:bloodied
            ap: 2
            uses: 1
            per: turn
            target: enemies
            area: 20
            test: resist
            defence: physique
            tn: 8
            damage: 2d10 + 3
            results: [{ do: push, value: -10 }]
      - name: Last Breath
        type: ability
        icon: water-splash
        abilities:
          - text: "When she falls, everyone within 10 ft: Agility TN 7, or be pushed 10 ft and fall Prone."
            moment: felled
            target: everyone
            area: 10
            test: resist
            defence: agility
            tn: 7
            results: [{ do: push, value: 10 }, { do: condition, what: prone }]

items:
  - name: Sawn Planks
    type: trap
    icon: wolf-trap
    description: Cut through from below, over a bed of eel-spears.
    notice: 8
    disarm: 6
    abilities:
      - text: Agility TN 8, or take 1d10 + 3 damage and fall Prone.
        target: chosen
        test: resist
        tn: "8"
        defence: agility
        damage: 1d10 + 3
        results: [{ do: condition, what: prone }]

journal:
  - name: "The Sunken Bell: GM’s Notes"
    slug: notes
    pages:
      - name: Before You Play
        text: |
          Sallow is the fourth village on Vaunt’s list. A week ago [[actors/lull]] sang to its bell-ringer across the mere:
          _bring me the bell, and have your boy back._ [[actors/annis]] did. The drowned of Sallow walked home that night, and
          sit dripping in its kitchens. Everyone has somebody, so everyone says that it was thieves.

          What they do not know is that the song goes on. On the ninth night their dead will get up from the table and be hers.
          The party arrives on the eighth.

          **A child’s death is at the heart of this chapter.** Ask your table first. Wick can as well be Annis’s husband.

          **Bring the party.** Activate [[scenes/sallow]], and drag each character from the Actors tab onto the west end of the
          street. Do the same on each later map: a player sees nothing until their token is there. Pins open these pages.
          To give out a handout, open it from its link and click **Show Players**.

          | Fight | Forecast |
          | --- | --- |
          | The causeway | Fair |
          | Mother Lull, with the bell rung | Fair |
          | Mother Lull, with the bell silent | Hard |

          Those are for the four ready characters, rested, on these maps, before they spend any XP. They leave out the trap and
          surprise. For your own party, put everyone in combat, open **Encounter Forecast** in the Actors tab and click
          **Take the scene’s tokens**.
      - name: 1. Sallow
        text: |
          > Dusk comes, and the tower says nothing. There is a light in every house and a wet trail to every door. A stout man
          > hurries out of the inn before you can knock. “Thieves,” he says. “Dreadful. Long gone. You’ll be wanting to get on.”

          **This part teaches** people, group tests, doors and shops.

          **Three ways lead to the truth,** and any one is enough: the bell went by boat to the sunken minster, and Annis took it.
          Each also gives something that the others do not.

          | Way | How | It also gives |
          | --- | --- | --- |
          | Ask | [[actors/tapp]] confesses once he is Friendly. [[actors/noll]] needs only asking what he saw. | From Noll, [[journal/directions]] |
          | Search | The tower is locked: [[/test Thieving dv=7]] or [[/test Physique dv=9]]. Nothing inside was forced. | [[journal/tally]], with the warning of the ninth night |
          | Follow | [[/ask Acute Senses dv=7 rule=anyone]] picks out small bare footprints, from the jetty to Annis’s door. | Wick, and so the clapper |

          - **People have an attitude,** which only you see. A player targets Tapp and rolls Charm: each win moves him a step up, from
            Wary to Indifferent to Friendly, and a threat moves him down. Anyone who tells him of their own dead makes him Friendly with no roll.
          - **A group test is one card.** Click the button in the table above, and each player rolls their own part. **Move on**
            rolls for anyone who is slow.
          - **Doors** open at a click. Right-click a locked one to unlock it, once the party has earned that.
          - **If every way fails,** Wick walks down the street at midnight, toward the singing, with his mother running behind.

          **Award 15 XP** each, from **The Party** in the Actors tab, when they know where the bell is.
      - name: The Chandlery
        text: |
          > “Torches,” says Bet Pike, before you ask. “If you’re going where I hope you’re not.” Behind the curtain at her back,
          > something drips.

          Players double-click the token of [[actors/chandlery]] to **Buy** and **Sell**. Each may **Haggle** twice, and each
          success moves their prices by 10%. Every trade is a card that you can undo.

          See that they leave with **a light, and a day’s rations each**. There is no moon in the minster.
      - name: The Ringer’s House
        text: |
          > The table is laid for two. One bowl is empty, and the other is full and cold. Water is creeping out from under the
          > dresser.

          The dresser hides a secret door, which only you can see and open. [[/ask Acute Senses dv=6 rule=anyone blind=true]] finds
          it, on a card that the players never see. Behind it is [[actors/wick]]: make his token visible.

          Annis keeps the bell’s **clapper** under his bed. She hands it over if she is brought to Friendly, is shown the warning
          in the tally, or hears Wick say that it is getting hard not to go. It can be stolen with [[/test Stealth dv=8]].

          Either way, she asks one thing. Let her finish:

          > “Kill her, and the singing stops, and he’s only my boy. You needn’t ring it. Ring it and they all lie down, and he
          > goes back in that water. You needn’t ring it.”

          It is true, and Sister Maren knows the rest: with no bell, _all_ of Sallow’s dead will rise from now on, the wicked too.
      - name: 2. The Camp
        text: |
          > The planks run out across black water for miles. Long after midnight they cross a hump of land with three walls on it.
          > Far ahead, a woman is singing someone to sleep.

          Activate [[scenes/the-causeway]], and put the party by the fire. **This part teaches** camp. The minster’s stair is under
          water until the next evening’s ebb, so there is time to rest.

          - Open **The Party** and click **Make camp**. Each player picks an activity on the one card, such as **Tend**, **Forage**
            or **Watch**. Then all take a long rest and eat, and the clock moves on.
          - If anyone has no rations, the card offers you **Give Exhausted**.
          - Note the best roll of the watch. With 8 or more, they saw lights gather by the causeway and heard sawing.
          - The song gets into their dreams. Ask each player whom their character would want back, and then whether they mean to
            ring the bell.
      - name: 3. The Causeway
        text: |
          > At dusk the minster’s porch stands out of the mere like a tooth. Small green lights are waiting on either side of the
          > way, at about the height of a hand.

          **Foes:** two [[actors/lantern-man|Lantern-Men]] and four [[actors/drowned|Drowned Servants]], all hidden.

          **This fight teaches** traps, terrain and the foes’ turn.

          - The red region, which only you see, is [[items/sawn-planks]]. Let them walk. The first to step on it tests Acute
            Senses unasked, and either stops short or must roll to keep their feet. Someone beside a noticed trap can use **Disarm Trap**.
          - If the watch heard the sawing, or they have Noll’s directions, tell them where it is. The mudbank to the south goes
            round it.
          - Reveal the foes when the trap springs or is passed, and start an encounter. They are **Striking from hiding** unless
            the watch saw the lights.
          - Mud is rough ground and open water is risky, at 10 ft and 20 ft off a move. The ruler counts it.
          - In the foes’ turn click **Suggest turn**, change any target that you like, and click **Play this turn**. One **Undo**
            takes it all back.
          - Players need no sheet: the **action bar** has their attacks, their AP and **Done**.

          **Award 20 XP** each. There is time for Mending before the stair.
      - name: 4. The Minster
        text: |
          > The stair goes down further than the hill is high. At the bottom is a door, and behind the door the song is so close
          > that you can hear her take no breath.

          Activate [[scenes/the-sunken-minster]], and put the party on the stair. **This part teaches** light, loot and secrets.

          - **It is dark.** A player uses a Torch or a Lantern, under **Gear** on the action bar, and their token carries the light.
          - **The great door** opens on the nave, in full view. **The eel-run** is a secret door in the porch’s south wall, known
            from Noll’s directions or found with [[/ask Acute Senses dv=9 rule=anyone secret=true]]. It comes out near the bell,
            and [[/ask Stealth dv=7 rule=most]] gives the party surprise.
          - **The vestry,** north of the nave, is locked: [[/test Thieving dv=8]] or [[/test Physique dv=9]]. Mother Lull lets
            guests look round. Open [[actors/chest]] and click **Open to players**. They double-click its token to **Take all** or
            **Split the coin**. [[journal/letter]] lies on top.
          - **The mace has a secret.** Players see only a Green-Crusted Mace until one examines it, with the magnifying glass on
            its row. It is strong against the Undead, and cursed: once it is equipped, only you can take it off.
      - name: 5. The Choice
        text: |
          > The bell hangs in chains over a pool. Beside it a tall woman in a rotted habit breaks off her song. “I gave them back
          > their children,” she says. “What have you brought them?”

          **Foes:** [[actors/lull]] and three [[actors/drowned|Drowned Servants]], who stand under the water until you reveal them.

          She talks first, and lets anyone walk up to the bell: she does not believe that they will do it. Ringing it takes 1 AP
          beside it, with the clapper, or else a blow and [[/test Physique dv=10]]. It can be rung at any time, even after she falls.

          | They | At once | In Sallow |
          | --- | --- | --- |
          | **Ring it** | Every servant drops, and no more rise. She fights alone. | Wick and all the others lie down. |
          | **Keep it silent** | They must fight her and all her servants. | The dead stay, and are their own. |

          Tell the players both halves plainly, and let them argue. There is no third way that costs nothing.

          **When it rings,** delete the servants’ tokens. Then double-click her token, click **Edit** and delete **The Drowned Rise**.
          If someone carries the verger’s mace, its curse lifts, as its GM’s notes say.

          **This fight teaches** a boss’s phases. They happen by themselves, and the card announces each.

          1. **She sings.** Lullaby stuns one character a turn, and the Bell Rope reaches 10 ft.
          2. **At half her Wounds the song breaks.** She gains 1 AP, and if the bell is silent two servants rise. Undertow now drags in everyone within
             20 ft, so the party should spread out. The pillars are cover, and the flooded aisles are rough ground.
          3. **When she falls,** the water bursts out of her and throws down those within 10 ft.

          **Award 40 XP** each.
      - name: Afterwards
        text: |
          **If they rang the bell:**

          > Every door in Sallow is shut. In the morning there are eleven graves to fill, and nobody will lend you a spade. Annis
          > hangs the bell herself, and rings it at dusk, and does not look at you.

          Sallow is safe for good. Under **Edit** on their sheets, set its people’s attitude to Hostile, and the chandlery’s markup to 50. Noll pays what he has,
          which is 12 coins and an eel.

          **If they kept it silent:**

          > Wick is sitting on the jetty with his feet in the water. “She’s stopped,” he says. “Can I stay up?”

          Sallow is Devoted, and pays 60 coins each. But four bells out of seven was what the writer of the letter needed, and
          this makes three. From now on, whoever dies in Sallow gets up again, and not all of them were loved.

          **If the party loses,** Noll fishes out those who live. Sallow is empty, with its tables laid.

          **A thread to pull.** Thrupp is next on the list, and somebody has already gone there. For what stands in the party’s way,
          open **Encounter Forecast** in the Actors tab, pick a verdict and click **Suggest foes**.

  - name: The Ringer’s Tally
    slug: tally
    folder: Handouts
    pages:
      - name: Chalked in the Tower
        text: |
          > Rung. Rung. Rung. Wick would be eleven. Rung.
          >
          > Rung. Singing on the mere. Rung. She knows his name.
          >
          > Rung late.
          >
          > Borrowed Tapp’s barge. Minster at the ebb.

          Above the chalk, cut in the stone by a much older hand:

          > EIGHT NIGHTS UNRUNG THEY ARE YOURS. THE NINTH THEY ARE HERS.

  - name: Noll’s Directions
    slug: directions
    folder: Handouts
    pages:
      - name: On an Eel-Skin
        text: |
          > Planks to the hermit’s island. Sleep there, the stair’s drowned till the ebb.
          >
          > Don’t trust the boards past the third post. Don’t follow lights.
          >
          > At the stair foot, NOT the big door. Right hand wall, low down, where the eels go. Brings you up by the bell.

  - name: A Dry Letter
    slug: letter
    folder: Handouts
    pages:
      - name: Sealed with Grey Wax
        text: |
          > Reverend Mother,
          >
          > Vaunt would use fire, and I expect that he will be stopped. You understand that a bell need not be broken. It need only
          > be unwelcome.
          >
          > Four silent out of the seven, and the King will turn over in his sleep. I go to Thrupp myself.

scenes:
  - name: Sallow
    background: art/maps/sallow.svg
    size: [28, 16]
    journal: notes
    darkness: 0.6
    moonlit: true
    walls:
      # The inn
      - wall: 6,6 3,6 3,1 10,1 10,6 7,6
      - door: 6,6 7,6
      # The chandlery
      - wall: 7,10 4,10 4,14 10,14 10,10 8,10
      - door: 7,10 8,10
      # The tower
      - wall: 13,5 12,5 12,1 16,1 16,5 14,5
      - locked: 13,5 14,5
      # The ringer's house
      - wall: 14,11 13,11 13,15 19,15 19,11 15,11
      - door: 14,11 15,11
      - wall: 17,11 17,12
      - secret: 17,12 17,13
      - wall: 17,13 17,15
    lights:
      - { at: [3.5, 2.7], feet: 30 }
      - { at: [8.35, 3.8], feet: 10 }
      - { at: [7.5, 6.35], feet: 20 }
      - { at: [5.6, 12.35], feet: 25 }
      - { at: [15.5, 13.05], feet: 15 }
      - { at: [21.2, 7], feet: 20 }
    pins:
      - { at: [1, 6], page: journal/notes#before-you-play, icon: open-book }
      - { at: [12.5, 6], page: journal/notes#1-sallow, icon: footprint }
      - { at: [6, 10.7], page: journal/notes#the-chandlery, icon: shop }
      - { at: [16, 11.7], page: journal/notes#the-ringers-house, icon: wooden-door }
      - { at: [26, 8], page: journal/notes#afterwards, icon: scroll-unfurled }
    regions:
      - { name: The Mere, terrain: risky, outlines: ["23,0 28,0 28,7 22.3,7", "22.2,9 28,9 28,16 22,16"] }
    tokens:
      - { actor: tapp, at: [7, 7] }
      - { actor: noll, at: [23, 7] }
      - { actor: annis, at: [14, 12] }
      - { actor: wick, at: [18, 12], hidden: true }
      - { actor: chandlery, at: [7, 13] }

  - name: The Causeway
    background: art/maps/sallow-causeway.svg
    size: [28, 14]
    journal: notes
    darkness: 0.7
    moonlit: true
    walls:
      # The hermit's cell
      - wall: 6,6 6,3.5 9.5,3.5 9.5,5
      # The porch
      - wall: 28,4 25,4 25,6
      - door: 25,6 25,8
      - wall: 25,8 25,10 28,10
    lights:
      - { at: [7.8, 5.2], feet: 25 }
      - { at: [13, 3.6], feet: 15, color: &ghost "#4fc4b0" }
      - { at: [18.5, 5], feet: 20, color: *ghost }
      - { at: [22, 9], feet: 20, color: *ghost }
      - { at: [24.4, 5.3], feet: 15, color: *ghost }
      - { at: [16, 11.4], feet: 15, color: *ghost }
    pins:
      - { at: [8.8, 4.2], page: journal/notes#2-the-camp, icon: campfire }
      - { at: [12, 5], page: journal/notes#3-the-causeway, icon: wolf-trap }
    regions:
      - { name: Sawn Planks, trap: items/sawn-planks, outlines: ["16,6 17,6 17,8 16,8"] }
      - { name: The Mudbank, terrain: rough, outlines: ["11,10 20,10 23,9 23,11.5 20,12.6 11,12.4"] }
      - name: Open Water
        terrain: risky
        outlines:
          - 0,2.5 2.5,0 28,0 28,1 25,1.6 23,4 23,6 11.4,6 10.8,3.8 8,2.3 5,3.2 4,7 0,7
          - 11.4,8 23,8 23,9 20,10 11,10
          - 0,9 4,9 7.4,11.3 11,12.4 20,12.6 23,11.5 26,12.7 28,13 28,14 2.5,14 1.7,11.8 0,11.4
    tokens:
      - { actor: lantern-man, name: Lantern-Man 1, at: [22, 6], hidden: true }
      - { actor: lantern-man, name: Lantern-Man 2, at: [19, 10], hidden: true }
      - { actor: drowned, name: Drowned Servant 1, at: [18, 6], hidden: true }
      - { actor: drowned, name: Drowned Servant 2, at: [19, 7], hidden: true }
      - { actor: drowned, name: Drowned Servant 3, at: [14, 5], hidden: true }
      - { actor: drowned, name: Drowned Servant 4, at: [15, 8], hidden: true }

  - name: The Sunken Minster
    background: art/maps/sunken-minster.svg
    size: [26, 16]
    journal: notes
    darkness: 0.9
    walls:
      # The stair and the porch
      - wall: 8,5 4,5 4,7 0,7 0,9 4,9 4,11 5,11
      - wall: 6,11 8,11
      # The nave
      - wall: 8,7 8,5 8,3 10,3 12,3
      - wall: 13,3 15,3 21,3 25,6 25,10 21,13 20,13
      - wall: 19,13 8,13 8,11 8,9
      - door: 8,7 8,9
      # Its pillars
      - wall: 11.1,5.1 11.9,5.1 11.9,5.9 11.1,5.9 11.1,5.1
      - wall: 15.1,5.1 15.9,5.1 15.9,5.9 15.1,5.9 15.1,5.1
      - wall: 11.1,10.1 11.9,10.1 11.9,10.9 11.1,10.9 11.1,10.1
      - wall: 15.1,10.1 15.9,10.1 15.9,10.9 15.1,10.9 15.1,10.1
      # The vestry
      - wall: 10,3 10,0.4 15,0.4 15,3
      - locked: 12,3 13,3
      # The eel-run
      - secret: 5,11 6,11
      - wall: 5,11 5,15 20,15 20,13
      - wall: 6,11 6,14 19,14 19,13
      - secret: 19,13 20,13
    lights:
      - { at: [0.5, 8], feet: 20, color: "#8fa8c8" }
      - { at: [7.2, 6.4], feet: 10, color: *ghost }
      - { at: [10, 7], feet: 15, color: *ghost }
      - { at: [14, 9], feet: 15, color: *ghost }
      - { at: [18, 7], feet: 15, color: *ghost }
      - { at: [22, 8], feet: 25, color: *ghost }
      - { at: [11.2, 1.35], feet: 10 }
    pins:
      - { at: [2, 6], page: journal/notes#4-the-minster, icon: church }
      - { at: [22, 8], page: journal/notes#5-the-choice, icon: ringing-bell }
    regions:
      - { name: The Flooded Aisles, terrain: rough, outlines: ["8,3 20,3 19,6 8,6", "8,10 19,10 20,13 8,13"] }
      - { name: The Eel-Run, terrain: rough, outlines: ["5,11 6,11 6,14 19,14 19,13 20,13 20,15 5,15"] }
    tokens:
      - { actor: lull, at: [19, 7] }
      - { actor: drowned, name: Drowned Servant 1, at: [17, 5], hidden: true }
      - { actor: drowned, name: Drowned Servant 2, at: [17, 10], hidden: true }
      - { actor: drowned, name: Drowned Servant 3, at: [14, 4], hidden: true }
      - { actor: chest, at: [13, 1] }
