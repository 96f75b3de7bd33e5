name: Merciful Weave
type: mastery
icon: glowing-hands
description: You can turn a harmful spell inside out.
cost: 100
requires: [wizardry:3|devotion:3|druidism:3|shamanism:3|ki:3|vibhuti:3]
abilities:
  - moment: boost
    text: A damaging spell of TN 7 or less heals an ally instead, by half of what it would have dealt.
    when: offensive tn-7-or-less other:ally
    grants: heals-instead
