name: Thieving
type: skill
icon: lockpicks
description: Locks and traps are tested against a DV. A mark opposes it with Acute Senses.
characteristic: agility
use: open
defence: acute-senses
abilities:
  - name: Nimble Fingers
    rank: 3
    moment: passive
    text: +1 to pick a lock, and it takes you half as long.
    modifiers:
      - { stat: test, value: "1", when: thieving, toggle: true, label: Picking a lock }
  - name: Arcane Deft
    rank: 6
    moment: passive
    text: +2 to disarm a magical trap, if you have any Wizardry, Devotion or Runecraft.
    modifiers:
      - {
          stat: test,
          value: "2 * min(1, @skills.wizardry + @skills.devotion + @skills.runecraft)",
          when: thieving,
          toggle: true,
          label: Disarming a magical trap,
        }
  - name: Lift
    rank: 9
    moment: action
    text: Steal something that the target has equipped, against their Awareness + Agility. Fail, and they know at once.
    ap: "2"
    target: chosen
    test: contest
    defence: awareness
    procedure: lift
    tags: hostile
