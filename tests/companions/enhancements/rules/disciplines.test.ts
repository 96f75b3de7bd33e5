import { describe, expect, it } from "vitest";
import { fighter, foe, lost, play, refused, tired } from "../support.ts";

const mail = [{ name: "mail", kind: "mail", bonus: 4, penalty: 3, shield: false }];

describe("the disciplines", () => {
  it.each([
    ["balance", {}, [10], { balances: {} }],
    ["balance", { fullSpeed: true }, [11, 7], { stuck: { ticks: 7 } }],
    ["balance", {}, [5], { tumbles: {} }],
    ["climb", {}, [20], { climbsFar: { feet: 7 } }],
    ["climb", {}, [6], { noProgress: { feet: 7 } }],
    ["climb", {}, [5], { tumbles: {} }],
    ["longJump", { feet: 5 }, [10, 9], { jumps: { feet: 5 }, tumbles: {} }],
    ["longJump", { feet: 10, ledge: true }, [10, 15, 14], { fallsShort: { feet: 5 }, hangs: {} }],
    ["longJump", { feet: 10, ledge: true }, [9], { fallsShort: { feet: 4 } }],
    ["appraise", { value: 200 }, [9, 1, 1], { estimate: { share: 50, gold: 100 } }],
    ["appraise", { rare: true }, [9], { noEstimate: { share: 100, gold: 0 } }],
    ["influence", { opinion: "like" }, [10], { opinion: { opinion: "IRONTITHE.Enhancements.Term.esteem" } }],
    ["hook", {}, [6], { hookLoose: {} }],
    ["hook", {}, [5, 1, 2, 3], { hookSlips: { ticks: 6 } }],
    ["hook", { dc: 11 }, [1], { hookMisses: {} }],
    ["hook", { sideways: true, feet: 80 }, [5], { hookHolds: {} }],
  ])("%s %j on %j", (task, fields, dice, said) => {
    expect(play(task, fighter(), fields, dice).said).toEqual(said);
  });

  it.each([
    ["highJump", {}, { feet: 3, runUp: 30 }, 4, 12],
    ["swim", { load: 24, armour: mail }, {}, -6, 10],
    ["swim", { armour: mail, subject: "mail", has: { "armour-training": 1 } }, {}, -1, 10],
    ["run", { has: { "burst-of-speed": 2 }, effects: [{ id: "burst-of-speed" }] }, {}, 3, 10],
    ["identify", { element: "air" }, { level: 3, element: "air" }, 3, 18],
    ["rumours", { persona: 1 }, { paid: true }, 4, 10],
    ["knowledge", {}, { standIn: true }, 1, 20],
    ["religion", { has: { "priestly-training": 3 } }, { ownFaith: true }, 7, 10],
    ["check", { nature: 2, strength: 3 }, { discipline: "nature", attribute: "strength" }, 6, 10],
    ["haltBleeding", { stacks: { bleeding: 1 } }, {}, -1, 10],
  ])("%s for %j", (task, given, fields, total, dc) => {
    expect(play(task, fighter(given), fields, [1])).toMatchObject({ totals: [total], against: [dc] });
  });

  it("tires a climber who does not win by 5, and softens a fall", () => {
    const who = fighter();
    for (const face of [14, 15]) play("climb", who, {}, [face]);
    play("fall", who, { damage: 20 }, [12]);
    expect([tired(who), lost(who), who.stacks.climbing]).toEqual([1, 8, 1]);
  });

  it("tests the balance of one who is hurt, at the DC and the damage", () => {
    const target = fighter({ passive: 5 });
    play("balance", target, { dc: 12 }, [12]);
    expect([play("attack", foe(), { target }, [5, 4, 15]).against, target.stacks.prone]).toEqual([[5, 16], 1]);
  });

  it("binds, and escapes against the binder's check", () => {
    const target = foe({ stacks: { helpless: 1 } });
    expect(refused("bind", fighter(), { target: foe(), fully: true })).toBe("notHelpless");
    play("bind", fighter(), { target, fully: true }, [8]);
    target.stacks.helpless = 0;
    expect([17, 18].map((face) => [play("escape", target, {}, [face]).success, target.stacks.bound])).toEqual([
      [false, 1],
      [true, 0],
    ]);
  });

  it("lies only with the higher check, and passes a hidden message", () => {
    expect([11, 10].map((face) => play("bluff", fighter(), { target: foe() }, [face, 10]).success)).toEqual([
      true,
      false,
    ]);
    expect(play("innuendo", fighter(), { target: foe() }, [17, 17]).said).toEqual({ understands: {} });
    expect(play("innuendo", fighter(), { target: foe() }, [10, 15]).said).toEqual({ misunderstands: {} });
  });

  it("treats impairments, bleeding and poison, and tends overnight", () => {
    const who = fighter({ heal: 5 });
    const target = fighter({
      hp: 10,
      constitution: 3,
      counters: { "impairment:fire": 2 },
      stacks: { bleeding: 1 },
      effects: [{ id: "wound", dc: 17 }],
    });
    play("treatImpairment", who, { target }, [18, 4, 4]);
    expect([target.counters["impairment:fire"], tired(target), tired(who)]).toEqual([1, 5, 1]);
    expect([11, 12].map((face) => play("haltBleeding", who, { target }, [face]).success)).toEqual([false, true]);
    expect(play("treatPoison", who, { target }, [9]).said.resists).toEqual({ defence: 14 });
    play("care", who, { target }, [10]);
    play("rest", target, { length: "overnight" }, []);
    expect([target.pools.hp, target.stacks.bleeding, refused("care", who, { target: who })]).toEqual([
      15,
      0,
      "othersOnly",
    ]);
  });

  it("studies a language, and summons a familiar", () => {
    const who = fighter({ intelligence: 5, has: { language: 1, "summon-familiar": 2 } });
    expect(play("use", who, { entry: "language" }, []).said.studies).toEqual({ weeks: 3 });
    expect(play("use", who, { entry: "summon-familiar" }, []).said.summons).toEqual({ gold: 500, days: 3, hp: 25 });
  });
});
