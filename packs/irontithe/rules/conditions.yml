name: Conditions
pages:
  - name: How Conditions Work
    text: |
      Conditions show on the token, the action bar, the sheet and the tracker. To change one, right-click the token and open its status
      effects: a left click adds a stack, and a right click removes one. The button on each page here gives that condition
      to your targets.

      Their damage comes as the victim’s side starts its turn, and ignores Mitigation. Different conditions all tick.

      Only [[rules/conditions#bleeding]], [[rules/conditions#stunned]] and [[rules/conditions#exhausted]] stack. Three
      stacks in all make you [[rules/conditions#overwhelmed]].

      The rulebook names those from [[rules/conditions#grappled]] onward without defining them, so their effects are ours.
  - name: Bleeding
    text: |
      Lose 1d10 Wounds a turn for each stack. At 0 Wounds it [[rules/rules#the-collapse|can kill you]].

      It never stops by itself. It takes [[skills/mending]], a spell such as [[spells/stanching-prayer]], or alchemy.

      [[/condition Bleeding 1]]
  - name: Lesser Poison
    text: |
      Lose 1d10 Wounds a turn. As each of your turns ends, a Physique test against TN 7 throws it off.

      [[/condition Lesser Poison]]
  - name: Greater Poison
    text: |
      Lose 2d10 Wounds a turn. As each of your turns ends, a Physique test against TN 10 throws it off.

      [[/condition Greater Poison]]
  - name: Disease
    text: |
      Lose 1d10 Wounds a turn, and each day 1 point of a random characteristic. No test or rest ends it: you need magic or
      skilled [[skills/mending]]. The lost points return with the cure.

      The GM counts days with **A day passes**, under **The Party**, or with a calendar module.

      [[/condition Disease]]
  - name: Stunned
    text: |
      Each stack takes 1 AP, once, and ends with the turn in which it was paid. A stack that you cannot pay now waits for
      your next turn.

      [[/condition Stunned 1]]
  - name: Prone
    text: |
      Your attacks have Disadvantage, and attacks on you have Advantage. You have −2 Defense, half your movement and no
      [[rules/rules#reactions|reactions]]. **Stand Up** costs 1 AP.

      [[/condition Prone]]
  - name: Disarmed
    text: |
      You fight unarmed until you **Retrieve Weapon**, for 1 AP, from within 5 ft. A two-handed weapon is lost only to two
      disarming strikes in a row.

      [[/condition Disarmed]]
  - name: Pinned
    text: |
      Also called Entangled or Bound. You cannot move, and you attack and cast with Disadvantage. **Tear Free** costs 1 AP,
      and tests Physique, Agility or [[skills/escapology]] against TN 8.

      [[/condition Pinned]]
  - name: Frozen
    text: |
      You cannot move or do anything bodily. Thought still works, and so do the Willpower disciplines, Shamanism and Vibhuti.
      Heat from outside thaws you, when the GM says so.

      [[/condition Frozen]]
  - name: Fear
    text: |
      Facing a creature with a Fear rating, test [[skills/resolve]] against that rating. If you fail, you spend your actions
      running from it, and cannot attack, cast, or harm or control anyone. Test again as each of your turns starts. It ends
      with the encounter.

      [[/condition Fear]]
  - name: Shaken
    text: |
      All your rolls have −2, and you cannot move toward what frightened you. It ends with the encounter, or any rest.

      [[/condition Shaken]]
  - name: Blinded
    text: |
      Your attacks have Disadvantage, and your Defense gains nothing from Agility or Awareness.

      [[/condition Blinded]]
  - name: Overwhelmed
    text: |
      While you bear three or more stacks of any conditions, alike or not, you have no [[rules/rules#reactions|reactions]].
      It comes and goes by itself with that count.
  - name: Unconscious
    text: |
      You cannot move, act or react, and attacks on you have Advantage. See [[rules/rules#the-collapse]].

      [[/condition Unconscious]]
  - name: Grappled
    text: |
      Someone has hold of you. It works as [[rules/conditions#pinned]] does.

      [[/condition Grappled]]
  - name: Exhausted
    text: |
      You have 1 AP less for each stack, until a long rest.

      [[/condition Exhausted 1]]
  - name: Fatigued
    text: |
      All your rolls have −1, until a long rest.

      [[/condition Fatigued]]
  - name: Silenced
    text: |
      You cannot cast [[skills/vibhuti]].

      [[/condition Silenced]]
  - name: Burning
    text: |
      Lose 1d10 Wounds a turn. **Extinguish** ends it, for 1 AP, and an ally can do that for you.

      [[/condition Burning]]
  - name: Confused
    text: |
      A marker with no numbers of its own. Whatever caused it says how you behave.

      [[/condition Confused]]
  - name: Charmed
    text: |
      A marker with no numbers of its own. Play it as goodwill toward whoever charmed you.

      [[/condition Charmed]]
  - name: Dominated
    text: |
      A marker with no numbers of its own. Whoever dominates you chooses your actions, within the
      [[rules/rules#tests|limit on control]].

      [[/condition Dominated]]
