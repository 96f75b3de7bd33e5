import { describe, expect, it } from "vitest";
import { defenceOf, hurdleOf } from "../../../../src/companions/enhancements/rules/combat/defences.ts";
import { isOverwhelmed } from "../../../../src/companions/enhancements/rules/combat/harm.ts";
import { TURNS } from "../../../../src/companions/enhancements/rules/turns.ts";
import { playScripted } from "../../../support/scripted.ts";
import { at, bow, dagger, fighter, foe, lost, play, refused, spell, tc, tired, weapon } from "../support.ts";

const pair = [weapon(), dagger()];
const quick = [weapon({ speed: "swift" })];

describe("standing bonuses", () => {
  // The d20 shows 10 and every damage die 1, against a defence that anything hits.
  it.each([
    ["an off hand", { weapons: [weapon({ hand: "off" })] }, {}, 8, 0],
    ["Ambidexterity 1", { weapons: [weapon({ hand: "off" })], has: { ambidexterity: 1 } }, {}, 9, 0],
    ["Ambidexterity 1, light", { weapons: [dagger()], has: { ambidexterity: 1 } }, {}, 10, 1],
    ["alternating", { weapons: pair }, { style: "alternating" }, 6, 1],
    ["Two-Weapon Fighting 5", { weapons: pair, has: { "two-weapon-fighting": 5 } }, { style: "alternating" }, 12, 1],
    [
      "its off hand",
      { weapons: pair, has: { "two-weapon-fighting": 5, ambidexterity: 1 } },
      { style: "alternating", weapon: "dagger" },
      11,
      1,
    ],
    [
      "both hands alike",
      { weapons: pair, has: { "two-weapon-fighting": 5, ambidexterity: 2 } },
      { style: "alternating", weapon: "dagger" },
      12,
      1,
    ],
    ["Weapon Training 4", { has: { "weapon-training": 4 } }, {}, 15, 3],
    ["training in another weapon", { has: { "weapon-training": 4 }, subject: "axe" }, {}, 10, 1],
    ["two hands", { weapons: [weapon({ grip: "twoHanded" })], strength: 2 }, {}, 10, 5],
    ["an oversized weapon", { weapons: [weapon({ oversize: 1 })] }, {}, 6, 3],
    ["Oversized Weapons 3", { weapons: [weapon({ oversize: 1 })], has: { "oversized-weapons": 3 } }, {}, 10, 3],
    ["Oversized Weapons 4", { weapons: [weapon({ oversize: 2 })], has: { "oversized-weapons": 4 } }, {}, 6, 3],
    ["a kick", { weapons: [], strength: 3 }, { weapon: "kick" }, 6, 2],
    [
      "Improved Unarmed Strike 4",
      { weapons: [], strength: 3, has: { "improved-unarmed-strike": 4 } },
      { weapon: "kick" },
      10,
      6,
    ],
    ["a shot at the rear", { weapons: [bow()], strength: 3 }, { position: "rear" }, 10, 1],
    ["Ranged Flanking", { weapons: [bow()], has: { "ranged-flanking": 1 } }, { position: "rear" }, 14, 1],
    [
      "a shot at 35 ft",
      { weapons: [bow()], has: { "point-blank-shot": 4 } },
      {
        squares: [
          [0, 0],
          [7, 0],
        ],
      },
      10,
      1,
    ],
    [
      "Extended Point Blank",
      { weapons: [bow()], has: { "point-blank-shot": 4, "extended-point-blank": 1 } },
      {
        squares: [
          [0, 0],
          [8, 0],
        ],
      },
      12,
      3,
    ],
    ["Priestly Training 3", { faith: "holy", has: { "priestly-training": 3 } }, {}, 12, 3],
    [
      "a lance's charge",
      { weapons: [weapon({ lance: true })], stacks: { mounted: 1 }, has: { "mounted-charge": 1 } },
      { on: ["charge"] },
      10,
      3,
    ],
    ["a Backstab switched off", { has: { backstab: 4 } }, { position: "rear", off: ["backstab"] }, 14, 1],
    ["a piercing impairment", { strength: 4, counters: { "impairment:piercing": 2 } }, {}, 10, 3],
  ])("count for %s", (_name, given, fields, attack, damage) => {
    const target = foe({ primary: 0, faith: "unholy" });
    expect([play("attack", fighter(given), { target, ...fields }, [10, 1]).totals[0], lost(target)]).toEqual([
      attack,
      damage,
    ]);
  });

  it.each([
    [0, [1, 0], [3, 0], 12],
    [0, [2, 1], [3, 0], 10],
    [1, [1, 1], [3, 0], 12],
    [1, [2, 1], [3, 1], 10],
    [2, [2, 1], [3, 1], 12],
  ])("find a flank on the map with Mobile Flanking %i from %j", (rank, from, ally, attack) => {
    const fields = { target: foe({ primary: 30 }), others: [fighter()], squares: [from, [2, 0], ally] };
    expect(play("attack", fighter({ has: { "mobile-flanking": rank } }), fields, [10]).totals).toEqual([attack]);
  });

  it("find no flank with an ally who is marked defeated", () => {
    const others = [Object.assign(fighter(), { defeated: true })];
    const fields = { target: foe({ primary: 30 }), others, squares: [1, 2, 3].map((x) => [x, 0]) };
    expect(play("attack", fighter(), fields, [10]).totals).toEqual([10]);
  });

  it("give Timed Strike against one who acts on the same TC, but not to a Counterattack", () => {
    const [who, target] = [
      fighter({ has: { "timed-strike": 3 } }),
      foe({ primary: 30, counters: { "encounter:tc": 5 }, has: { counterattack: 1, "timed-strike": 3 } }),
    ];
    expect(play("attack", at(5, who, target), { target }, [10, 2, 1], "counter").totals).toEqual([13, 2, 7]);
  });

  it.each([
    [{ has: { "combat-awareness": 2 } }, ["rear"], 11],
    [{ has: { "combat-awareness": 3 }, stacks: { surprised: 1 }, passive: 8 }, ["rear"], 8],
    [{ weapons: [], passive: 8 }, [], 8],
    [{ weapons: [], passive: 8, has: { "improved-unarmed-strike": 1 } }, [], 10],
    [{ stacks: { prone: 1, unsteady: 1 } }, ["melee"], 4],
    [{ stacks: { prone: 1 }, has: { "prone-defence": 3 } }, ["melee"], 9],
    [{ stacks: { prone: 1 } }, ["ranged"], 10],
    [{ weapons: pair, has: { "two-weapon-defence": 4 }, effects: [{ id: "parry" }] }, [], 16],
    [{ weapons: [weapon({ defensive: true })], has: { "defensive-weapon-use": 2 } }, [], 12],
    [
      {
        weapons: [weapon({ defensive: true })],
        has: { "defensive-weapon-use": 2 },
        counters: { "turn:swung:sword": 1 },
      },
      [],
      10,
    ],
    [
      {
        armour: [{ name: "mail", kind: "mail", bonus: 4, penalty: 3, shield: false }],
        subject: "Mail",
        has: { "armour-training": 1 },
      },
      [],
      15,
    ],
  ])("set the defence of %j", (given, tags, value) => {
    expect(hurdleOf(fighter(given), "primary", foe(), tags).value).toBe(value);
  });
});

describe("attacks", () => {
  it("strike twice and three times, once a TC, and time the weapon after the third", () => {
    const [who, target, other] = [
      fighter({ weapons: quick, has: { "double-strike": 3, "triple-strike": 1, "sweeping-attack": 1 } }),
      foe(),
      foe(),
    ];
    const { totals } = play(
      "attack",
      at(4, who),
      { target, others: [other] },
      [10, 5, 10, 5, 14, 5, 1],
      "secondFull",
      `thirdHalf:${other.uuid}`,
    );
    expect([totals[4], lost(target), lost(other), tired(who), tc(who)]).toEqual([10, 10, 2, 6, 8]);
    expect(play("attack", who, { target }, [1, 1]).offered).toEqual([]);
    expect(play("attack", fighter({ has: { "double-strike": 4 } }), { target }, [1]).offered).toEqual([]);
  });

  it("cleave through as many as the rank allows, the first for nothing and with one step", () => {
    const [who, ...foes] = [fighter({ has: { cleave: 4 } }), ...Array.from({ length: 5 }, () => foe({ hp: 1 }))];
    const squares = [
      [0, 0],
      [1, 0],
      [2, 0],
      [0, 1],
      [1, 1],
      [-1, 0],
    ];
    const answers = foes.slice(1, 4).map(({ uuid }) => `cleave:${uuid}`);
    const { offered } = play(
      "attack",
      at(0, who),
      { target: foes[0], others: foes, squares },
      [10, 1, 10, 1, 10, 1, 10, 1, 1],
      ...answers,
    );
    expect([foes.map(({ pools }) => pools.hp), offered.length, tired(who), tc(who)]).toEqual([
      [0, 0, 0, 0, 1],
      3,
      2,
      8,
    ]);
  });

  it("use both weapons at once, on two targets with Multistrike", () => {
    const [who, targets] = [
      fighter({ weapons: pair, has: { "simultaneous-strike": 1, multistrike: 1 } }),
      [foe(), foe()],
    ];
    expect(play("attack", at(0, who), { targets, style: "both" }, [14, 3, 14, 1, 1]).totals).toEqual([10, 3, 9, 3, 5]);
    expect([tc(who), tired(who)]).toEqual([8, 2]);
    expect(
      refused("attack", fighter({ weapons: pair, has: { "simultaneous-strike": 3 } }), { targets, style: "both" }),
    ).toBe("targets");
  });

  it("split arrows between targets", () => {
    const [who, targets] = [fighter({ weapons: [bow()], has: { manyshot: 1, "split-shot": 1 } }), [foe(), foe()]];
    expect(play("attack", at(0, who), { targets, arrows: 2 }, [16, 4, 15, 1]).totals).toEqual([10, 4, 9, 12]);
    expect(refused("attack", who, { targets, arrows: 3 })).toBe("arrows");
  });

  it.each([
    [{}, 1, [20, 1], [], 1],
    [{ weapons: [weapon({ highCrit: true })], level: 11 }, 0, [20, 1, 2, 2], [], 5],
    [{}, 2, [19, 1, 2], ["nearCrit", "highCrit"], 3],
    [{}, 4, [20, 1, 2, 2, 2], ["highCrit"], 7],
  ])("add high-crit dice for %j at Critical Strike %i", (given, rank, dice, answers, damage) => {
    const [who, target] = [fighter({ ...given, has: { "critical-strike": rank } }), foe({ primary: 40 })];
    play("attack", who, { target }, dice, ...answers);
    expect([lost(target), tired(who)]).toEqual([damage, answers.length]);
  });

  it("daze, which opens the target to an Opportunist", () => {
    const [who, ally, target] = [
      fighter({ has: { "unbalancing-strike": 2 } }),
      fighter({ has: { opportunist: 1 } }),
      foe(),
    ];
    play("attack", at(0, who, ally, target), { target, others: [ally] }, [10, 1, 10, 3, 8, 4, 1], "daze", "opportune");
    expect([tc(target), lost(target), tired(who), tired(ally)]).toEqual([7, 5, 4, 3]);
    playScripted([], (run) => TURNS.startTurn(run, target, [target]));
    expect(target.stacks).toMatchObject({ dazed: 0, unsteady: 0 });
  });

  it("stun for 3d6 TC", () => {
    const [who, target] = [fighter({ weapons: [], has: { "stunning-strike": 2 } }), foe()];
    play("attack", at(4, who, target), { target, on: ["stunning-strike"] }, [10, 1, 10, 2, 3, 4, 1]);
    expect([tc(target), tired(who), refused("parry", target)]).toEqual([13, 4, "unable"]);
    playScripted([], (run) => TURNS.startTurn(run, target, [target]));
    expect(target.stacks.stunned).toBe(0);
  });

  it("store vengeance up to its cap, and spend it on the next attack", () => {
    const [who, enemy] = [fighter({ has: { vengeance: 2 } }), foe()];
    play("attack", enemy, { target: who }, [10, 7]);
    expect(play("attack", who, { target: enemy, on: ["vengeance"] }, [10, 1]).totals).toEqual([14, 5]);
    expect([play("attack", who, { target: enemy, on: ["vengeance"] }, [10, 1]).totals, tired(who)]).toEqual([
      [10, 1],
      1,
    ]);
  });

  it("close in on one foe only, and stay reckless until the next turn", () => {
    const [who, target] = [
      fighter({ weapons: [weapon({ close: true })], has: { "close-fighting": 2, "reckless-attack": 2 } }),
      foe({ primary: 30 }),
    ];
    expect(play("attack", at(0, who), { target, on: ["reckless-attack"] }, [10, 1], "closeIn").totals[0]).toBe(13);
    expect([target, foe()].map((other) => hurdleOf(who, "primary", other).value)).toEqual([10, 8]);
    playScripted([], (run) => TURNS.startTurn(run, who, [who]));
    expect(play("attack", who, { target }, [10, 1]).totals[0]).toBe(12);
    play(
      "move",
      target,
      {
        others: [who],
        squares: [
          [0, 0],
          [2, 0],
        ],
      },
      [],
    );
    expect(who.effects).toEqual([]);
  });

  it("channel fatigue, elements and a spell", () => {
    const spells = [spell(), spell({ id: "rime", element: "water" })];
    const [who, target] = [
      fighter({ spells, has: { "channel-through-weapon": 4 }, effects: [{ id: "casting", spell: spell() }] }),
      foe(),
    ];
    expect(refused("attack", who, { target, on: ["fire", "water"] })).toBe("opposites");
    expect(refused("attack", who, { target, channel: 8, on: ["fire"] })).toBe("channel");
    play("attack", who, { target, channel: 3, on: ["fire", "channelSpell"] }, [10, 1, 8, 6]);
    expect([lost(target), tired(who), who.effects]).toEqual([21, 5, []]);
  });

  it("slip past, and trample", () => {
    const [mount, target] = [fighter(), foe({ celerity: 12 })];
    const who = fighter({ mount: mount.uuid, stacks: { mounted: 1 }, has: { "slip-past": 2, trample: 1 } });
    expect([play("use", who, { entry: "slip-past", target }, [12]).success, tired(who), lost(target)]).toEqual([
      true,
      2,
      0,
    ]);
    play("use", who, { entry: "trample", target, others: [mount] }, [10, 6, 5]);
    expect([target.stacks.prone, lost(target)]).toEqual([1, 5]);
  });
});

describe("reactions", () => {
  it.each([
    [1, [15, 1], 0],
    [3, [15], 0],
    [1, [9, 1], 1],
  ])("evade at rank %i", (rank, dice, damage) => {
    const target = fighter({ has: { "evasive-sidestep": rank } });
    play("attack", foe(), { target }, [10, dice[0], 1], "evade");
    expect([lost(target), tired(target)]).toEqual([damage, rank === 1 ? 5 : 4]);
  });

  it("guard an ally who is near enough", () => {
    const [target, guard] = [fighter(), fighter({ has: { "guard-ally": 3 } })];
    expect(
      play(
        "attack",
        foe(),
        {
          target,
          others: [guard],
          squares: [
            [0, 0],
            [1, 0],
            [3, 0],
          ],
        },
        [1],
      ).offered,
    ).toEqual([]);
    play(
      "attack",
      foe(),
      {
        target,
        others: [guard],
        squares: [
          [0, 0],
          [1, 0],
          [1, 1],
        ],
      },
      [10, 4],
      "guard",
    );
    expect([lost(target), lost(guard), tired(guard)]).toEqual([0, 4, 3]);
  });

  it("shield a mount", () => {
    const target = fighter();
    const rider = fighter({ mount: target.uuid, nature: 4, stacks: { mounted: 1 }, has: { "defensive-riding": 2 } });
    expect([play("attack", foe(), { target, others: [rider] }, [12, 15], "shieldMount").against, tired(rider)]).toEqual(
      [[16], 2],
    );
  });

  it("disarm from a parry, at the weapon's own speed", () => {
    const [enemy, target] = [
      foe(),
      fighter({ effects: [{ id: "parry" }], has: { "defensive-disarm": 2, sidestep: 1 } }),
    ];
    play("attack", at(0, enemy, target), { target }, [1, 8, 1, 1], "disarm");
    expect([tc(target), tired(target), target.effects, refused("attack", enemy, { weapon: "sword" })]).toEqual([
      9,
      1,
      [],
      "notHeld",
    ]);
  });

  it("spring up before anyone can take advantage", () => {
    const target = foe({ has: { "quick-stand": 3 } });
    const { offered } = play(
      "use",
      fighter({ stacks: { mounted: 1 }, has: { trample: 1, opportunist: 1 } }),
      { entry: "trample", target },
      [10],
      "spring",
    );
    expect([offered.length, target.stacks.prone, tired(target)]).toEqual([1, 0, 3]);
  });
});

describe("time and wounds", () => {
  it.each([
    ["stand", { stacks: { prone: 1 } }, {}, [1], 3],
    ["stand", { stacks: { prone: 1 }, has: { "quick-stand": 2 } }, {}, [], 0],
    ["draw", { has: { "quick-draw": 2 } }, { hidden: true }, [1], 1],
    ["draw", { has: { "quick-draw": 3 } }, { hidden: true }, [], 0],
    ["parry", { has: { "improved-parry": 2 } }, {}, [1], 3],
    ["reload", { weapons: [bow({ loading: "slow" })], has: { "rapid-reload": 2 } }, { weapon: "sword" }, [1], 5],
    ["attack", { weapons: pair, has: { "two-weapon-speed": 1 } }, { style: "alternating" }, [1, 1, 1], 3],
    ["attack", { weapons: [weapon({ speed: "rapid" })], has: { "quick-weapon": 4 } }, {}, [1, 1], 1],
    ["move", {}, { feet: 15 }, [], 3],
    ["move", { counters: { "turn:swung:sword": 1 }, has: { "move-after-attack": 1 } }, {}, [], 0],
  ])("%s takes its time for %j", (deed, given, fields, dice, ticks) => {
    const who = at(0, fighter(given));
    play(deed, who, fields, dice);
    expect(tc(who)).toBe(ticks);
  });

  it("starts no lower than TC 0, and moves on one who does nothing", () => {
    const cast = [fighter({ initiative: 5, fighting: true }), foe({ initiative: 1, fighting: true })];
    playScripted([2, 7], (run) => TURNS.join(run, cast, cast));
    expect(cast.map(TURNS.place)).toEqual([0, 6]);
    playScripted([], (run) => [TURNS.startTurn(run, cast[1], cast), TURNS.endTurn(run, cast[1])]);
    expect(tc(cast[1])).toBe(7);
  });

  it("lets one who falls on their own TC still act", () => {
    const [same, later] = [foe({ hp: 1, counters: { "encounter:tc": 3 } }), foe({ hp: 1 })];
    for (const target of [same, later]) play("attack", at(3, fighter(), target), { target }, [10, 1, 1]);
    expect([same, later].map((who) => [TURNS.isOut(who), refused("parry", who)])).toEqual([
      [false, undefined],
      [true, "down"],
    ]);
  });

  it("impairs at a threshold that Find Weakness lowers, and turns impairments to bonuses", () => {
    const target = foe({ threshold: 5, counters: { "impairment:piercing": 2 }, has: { "strength-from-weakness": 1 } });
    play(
      "attack",
      fighter({ weapons: [bow()], has: { "find-weakness": 3 } }),
      { target, on: ["find-weakness"] },
      [10, 3],
    );
    expect([defenceOf(target, "spirit").total, isOverwhelmed(target)]).toEqual([7, true]);
    expect(isOverwhelmed(foe({ counters: target.counters, has: { "pain-tolerance": 1 } }))).toBe(false);
    play("use", target, { entry: "strength-from-weakness" }, []);
    expect([defenceOf(target, "spirit").total, tired(target)]).toEqual([13, 4]);
  });

  it.each([
    [[1, 6], { below: 6, fatigue: 9 }],
    [[7, 4], { below: 4, fatigue: 9 }],
    [[8], { stable: 1, fatigue: 9 }],
    [[20, 3, 4], { stable: 1, fatigue: 2 }],
  ])("rolls %j while dying, with Hard to Kill 2", (dice, state) => {
    const who = fighter({ pools: { hp: 0, fatigue: 9 }, has: { "hard-to-kill": 2 } });
    play("stabilise", who, {}, dice);
    expect({ ...who.counters, ...who.stacks, ...who.pools }).toEqual({ hp: 0, ...state });
  });
});
