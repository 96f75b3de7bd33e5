name: Endurance
type: skill
icon: heart-beats
description: Carrying on after everyone else has stopped.
characteristic: physique
use: passive
abilities:
  - name: Iron Constitution
    moment: passive
    text: +1 Wound a point. Your first stack of Exhausted costs no AP, and you recover between fights in half the time.
    modifiers:
      - { stat: wounds, value: "@rank" }
    grants: enduring
  - name: Second Wind
    rank: 3
    moment: action
    text: Regain 2 Wounds a point. It is also offered as you are about to fall, and then leaves you with that many.
    tags: wouldFall
    uses: 1
    per: encounter
    healing: "@rank * 2"
    procedure: second-wind
  - name: Sustained Effort
    rank: 6
    moment: passive
    text: Long toil takes twice the time to make you Exhausted, and further stacks come at half the pace.
    grants: sustains-effort
  - name: Tireless
    rank: 9
    moment: passive
    text: Nothing can make you Exhausted.
    modifiers:
      - { stat: immune, value: "1", when: condition exhausted }
  - name: Fresh Again
    rank: 9
    moment: aura
    text: Any Exhausted that you still carry is gone as your turn starts.
    when: self:exhausted
    target: self
    results:
      - { do: cure, what: exhausted }
