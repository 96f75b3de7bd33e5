name: Authority
type: skill
icon: crowned-skull
description: Giving an order and being obeyed. It is a control effect, opposed by Zealotry.
characteristic: charisma
use: open
defence: zealotry
abilities:
  - name: Command
    moment: action
    text: Win an Authority test against one listener and they do as you say.
    ap: "1"
    control: true
    tags: plain-test
    target: chosen
    range: 60
    test: contest
    defence: zealotry
  - name: Voice of Command
    rank: 3
    moment: action
    text: Give one order to as many as 3 listeners.
    ap: "1"
    target: chosen
    count: 3
    range: 60
    test: contest
    defence: zealotry
    control: true
    tags: plain-test
  - name: Crushing Weight
    rank: 6
    moment: rider
    text: Whoever yields to your command is also Shaken.
    when: authority opposed
    results:
      - { do: condition, what: shaken }
