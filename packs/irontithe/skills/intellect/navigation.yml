name: Navigation
type: skill
icon: compass
description: Finding the way. Its points count only in country that you have the Knowledge for.
characteristic: intellect
use: open
abilities:
  - name: Orientation
    moment: passive
    text: You always know where north is, and the way back. Your points add nothing in country that you have no Knowledge of.
    modifiers:
      - { stat: test, value: "-@rank * (1 - min(1, @skills.knowledge))", when: navigation, label: No Knowledge }
      - {
          stat: test,
          value: "-@rank * min(1, @skills.knowledge)",
          when: navigation,
          toggle: true,
          label: No Knowledge of this country,
        }
  - name: Route Planning
    rank: 3
    moment: action
    text: You find the fastest, safest or most secret way, and cut a quarter from overland journeys. You can tell where along it an ambush would be laid.
    when: "!self:fighting"
    tags: mental
    procedure: plan-route
  - name: Dead Reckoning
    rank: 6
    moment: action
    narrative: true
    text: With no chart or landmark you can place yourself to within 5%, and sketch a true map of where you have been.
    tags: mental ask-gm
  - name: The Long View
    rank: 9
    moment: action
    narrative: true
    text: Study a region for 24 hours. The GM names its three likeliest invasion routes, two strongest positions, key supply point and natural headquarters.
    tags: mental ask-gm
