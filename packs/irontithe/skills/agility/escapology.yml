name: Escapology
type: skill
icon: breaking-chain
description: Getting out of ropes, irons and holds. A captor opposes it with Brawling.
characteristic: agility
use: open
defence: brawling
abilities:
  - name: Read the Bind
    moment: action
    narrative: true
    text: The GM tells you what holds you and roughly how hard it is to escape.
    tags: mental ask-gm
  - name: Wriggle Free
    moment: action
    text: Win an Escapology test against your captor, and you are no longer Grappled.
    when: self:grappled
    ap: "1"
    target: chosen
    results:
      - { do: cure, what: grappled, self: true }
    tags: plain-test
    test: contest
    defence: brawling
  - name: Slip
    rank: 3
    moment: afflicted
    text: As you are Grappled, test against the grappler's Physique + 1. Win, and you are free and may step 5 ft.
    when: grappled
    ap: "1"
    reaction: free
    uses: 1
    per: encounter
    target: other
    test: contest
    bonus: "-1"
    defence: physique
    results:
      - { do: negate, self: true }
  - name: Patience
    rank: 6
    moment: action
    text: Left unwatched for up to an hour, test at +3 against the GM's DV to get out of any mundane restraint. You may try again.
    when: "!self:fighting"
    test: dv
    bonus: "3"
    results:
      - { do: cure, what: pinned }
    tags: mundane
  - name: Counter-Lock
    rank: 9
    moment: afflicted
    text: As a foe grapples you, oppose Physique with Physique. Win, and it is they who are Grappled.
    when: grappled
    reaction: free
    uses: 1
    per: encounter
    target: other
    test: contest
    skill: physique
    defence: physique
    results:
      - { do: negate, self: true }
      - { do: condition, what: grappled }
