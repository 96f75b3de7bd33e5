name: Reaving Axe
type: weapon
icon: war-axe
description: |
  A narrow bit on a long haft. It needs the whole body behind it.

  _Starter item, not from the rulebook._
category: edged
size: medium
price: 35
weight: 4
abilities:
  - name: Full Swing
    text: While you carry no shield, it ignores 3 points of Mitigation.
    moment: passive
    modifiers:
      - { stat: pierce, value: 3, when: "!self:shield" }
