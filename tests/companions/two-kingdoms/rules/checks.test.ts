import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { fall } from "../../../../src/companions/two-kingdoms/rules/check.ts";
import { budgetsOf, figuresOf } from "../../../../src/companions/two-kingdoms/rules/figures.ts";
import { CLASSES, SKILLS, skillsIn, totalOf } from "../../../../src/companions/two-kingdoms/rules/table.ts";
import { ANTIPATHY, USES } from "../../../../src/companions/two-kingdoms/rules/uses.ts";
import { chanceOfAtLeast } from "../../../../src/table/engine/odds.ts";
import { heads } from "../mei.ts";
import { check, poison } from "./gated.ts";
import { armour, mei, play, refusal } from "./support.ts";

const using = (use, more) => ({ ...USES[use], use, ...more });
const alone = (who, order) => (ctx) => check(ctx, who, [], order);

describe("a character", () => {
  it("has 31 skills in five columns, with Law among the Civil ones", () => {
    expect(CLASSES.map((column) => skillsIn(column).length)).toEqual([6, 6, 7, 6, 6]);
    expect(new Set(SKILLS).size).toBe(31);
    expect(skillsIn("civil").slice(-3)).toEqual(["scholarship", "streetwise", "law"]);
  });

  it("is measured against three budgets", () => {
    expect(budgetsOf(mei())).toEqual({
      attributes: { spent: 16, of: 16 },
      classes: { spent: 2, of: 2 },
      skills: { spent: 24, of: 32 },
    });
  });

  it.each(
    Object.entries({
      melee: 11,
      acrobatics: 9,
      handToHand: 8,
      fortitude: 8,
      medicine: 8,
      athletics: 7,
      stealth: 7,
      persuasion: 6,
      scholarship: 6,
      breath: 6,
      fortune: 4,
    }),
  )("has %s at %i", (skill, total) => {
    expect(totalOf(mei(), skill)).toBe(total);
  });

  it("runs, swims and jumps as far wounded as well", () => {
    const figures = {
      run: 70,
      runMph: 14,
      sneak: 35,
      swim: 35,
      swimMph: 7,
      longJump: 18,
      highJump: 4.5,
      languages: 6,
      geomancy: 400,
    };
    expect(figuresOf(mei({ stacks: { seriousWound: 2 } }))).toEqual(figures);
    expect([150, 174, 1000].map((load) => figuresOf(mei({ load })).run)).toEqual([40, 40, 0]);
  });
});

describe("a check", () => {
  it("charms a guard with four heads, but not an assassin", () => {
    const charm = (antipathy) => play(["HTHHTH"], alone(mei(), using("charm", { difficulty: ANTIPATHY[antipathy] })));
    expect(charm("low")).toMatchObject({ success: true, totals: [4] });
    expect(charm("moderate").success).toBe(false);
  });

  it("is tossed again for a point of Fortune, and only once", () => {
    const who = mei();
    const options = { amendments: { "fortune:own": ["fortune"] }, answers: ["tails"] };
    const { success, totals, lines } = play(
      ["HTTTTT", "TTHTTT"],
      alone(who, using("charm", { difficulty: 4 })),
      options,
    );
    expect([success, totals, who.pools.fortune, lines[0].amendments]).toEqual([true, [5], 3, []]);
  });

  it("offers no Fortune to one who has none", () => {
    const offers = (fortune) =>
      play(["HHHHHH"], alone(mei({ pools: { fortune } }), using("charm"))).lines[0].amendments;
    expect([offers(1).length, offers(0).length]).toEqual([1, 0]);
  });

  it("tosses nothing when the pool is gone, and refuses an absurd one", () => {
    expect(play([], alone(mei(), { skill: "law", bonus: -9, difficulty: 1 }))).toMatchObject({
      success: false,
      totals: [0],
    });
    expect(refusal(alone(mei(), { skill: "law", bonus: 5000 }))).toBe("tooMany");
  });

  it.each([
    ["climb", 5, 9, 10],
    ["lift", 4, 7, 200],
    ["holdBreath", 4, 7, 120],
    ["readPerson", 2, 3, 2],
  ])("to %s turns %i heads of %i into %i", (use, count, of, amount) => {
    expect(play([heads(count, of)], alone(mei(), using(use))).notes[use]).toEqual({ amount });
  });

  it("takes armour's penalty from Acrobatics and sneaking, but not from hiding", () => {
    const coins = (use, count) =>
      play([heads(0, count)], alone(mei({ armour: armour({ penalty: 2 }) }), using(use))).lines[0].faces.length;
    expect([coins("climb", 7), coins("sneak", 5), coins("hide", 7)]).toEqual([7, 5, 7]);
  });

  it("adds equipment's bonus unless it is switched off", () => {
    const who = mei({ modifiers: [{ id: "kit", label: "Kit", stat: "medicine", value: 2 }] });
    expect(play([heads(10, 10)], alone(who, { skill: "medicine" })).totals).toEqual([10]);
    expect(play([heads(8, 8)], alone(who, { skill: "medicine", off: ["kit"] })).totals).toEqual([8]);
  });

  it("gives a tie to the defender, or to nobody in an even contest", () => {
    const versus = (use, ...tosses) => play(tosses, (ctx) => check(ctx, mei(), [mei()], using(use)));
    expect(versus("hide", heads(3, 7), heads(3, 4))).toMatchObject({ success: false, verdicts: ["prevails"] });
    expect(versus("convince", heads(3, 6), heads(3, 6))).toMatchObject({ success: false, verdicts: ["tie"] });
    expect(versus("convince", heads(4, 6), heads(3, 6)).success).toBe(true);
  });

  it("needs twice a rider's successes, and at least one", () => {
    const chase = (own, theirs) =>
      play([heads(own, 7), heads(theirs, 4)], (ctx) => check(ctx, mei(), [mei()], using("chaseRider")), {
        answers: ["survival"],
      }).success;
    expect([chase(5, 3), chase(6, 3), chase(0, 0), chase(1, 0)]).toEqual([false, true, false, true]);
  });

  it("lets the target of a threat choose Bravado or Insight", () => {
    const { offered } = play([heads(3, 5), heads(1, 5)], (ctx) => check(ctx, mei(), [mei()], using("intimidate")));
    expect(offered).toEqual([["insight", "bravado"]]);
  });

  it("never tosses Breath, and asks a mystical skill for a rank and a talent", () => {
    const sorcery = (more) => refusal(alone(mei(more), { skill: "sorcery" }));
    expect(refusal(alone(mei(), { skill: "breath" }))).toBe("neverTossed");
    expect(
      [{ gifted: ["sorcery"] }, { ranks: { sorcery: 1 } }, { ranks: { sorcery: 1 }, gifted: ["sorcery"] }].map(sorcery),
    ).toEqual(["noRank", "noTalent", undefined]);
  });

  it("takes a success off a fall of 1 for each full 10 ft", () => {
    for (const feet of [50, 59])
      expect(play([heads(3, 9), heads(2, 8)], (ctx) => fall(ctx, mei(), feet)).damage).toEqual([2]);
    expect(play([heads(9, 9)], (ctx) => fall(ctx, mei(), 50))).toMatchObject({ success: true, damage: [0] });
  });

  it("resists poison without armour", () => {
    const dose = (resisted) => {
      const victim = mei({ armour: armour({ bonus: 3 }) });
      play([heads(3, 3), heads(resisted, 8)], (ctx) => poison(ctx, mei(), [victim]));
      return victim.stacks.poisoned ?? 0;
    };
    expect([dose(3), dose(2)]).toEqual([0, 1]);
  });

  it("has the odds that counting every fall gives", () => {
    const property = fc.property(fc.nat(10), fc.nat(11), (coins, needed) => {
      const falls = Array.from({ length: 2 ** coins }, (_, fall) => fall.toString(2).replaceAll("0", "").length);
      expect(chanceOfAtLeast(Array(coins).fill(0.5), needed)).toBeCloseTo(
        falls.filter((count) => count >= needed).length / falls.length,
        12,
      );
    });
    fc.assert(property, { seed: 8, numRuns: 40 });
  });
});
