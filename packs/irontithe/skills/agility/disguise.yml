name: Disguise
type: skill
icon: duality-mask
description: Passing as someone else. Anyone who looks closely opposes it with Insight.
characteristic: agility
use: open
defence: insight
abilities:
  - name: Second Skin
    moment: passive
    narrative: true
    text: A disguise needs no test until someone studies you or spends long in your company.
  - name: Voice Work
    rank: 3
    moment: action
    text: Pass for a particular person, voice and all, against an onlooker's Awareness or Insight, + 1. A mere type is an ordinary test, and a forged paper is tested against a DV.
    target: chosen
    range: 60
    test: contest
    bonus: "-1"
    defence: awareness insight
  - name: Field Kit
    rank: 6
    moment: action
    text: Spend 10 minutes and pass DV 8 to make a disguise from what lies about. It will stand one close look.
    when: "!self:fighting"
    test: dv
    tn: "8"
  - name: Perfect Mirror
    rank: 9
    moment: action
    text: Become someone whom you have watched for 10 minutes. It lasts until the two of you are seen together.
    uses: 1
    per: session
    grants: mirroring
    until: dismissed
  - name: Fool a Friend
    rank: 9
    moment: action
    text: While you are a Perfect Mirror, even one who knows the original well must both beat your Disguise and pass Awareness DV 12 to see through you.
    when: self:mirroring
    target: chosen
    range: 60
    test: contest
    defence: insight
    procedure: mirror
