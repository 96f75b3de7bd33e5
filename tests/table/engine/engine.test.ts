import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseFormula } from "../../../src/table/engine/formula.ts";
import { reconcile } from "../../../src/table/engine/ledger.ts";
import { conditionals } from "../../../src/table/engine/modifiers.ts";
import { replay } from "../../../src/table/engine/replay.ts";
import { fits } from "../../../src/table/engine/run.ts";
import { Refusal } from "../../../src/table/engine/text.ts";

const SEEDED = { seed: 1, numRuns: 300 };

describe("formulas", () => {
  it.each([
    ["", 0, 0],
    ["1d10", 1, 0],
    ["D10 + 2d10 − 1", 3, -1],
    ["2 + 3 * @x", 0, 23],
    ["@x / 3 * 2", 0, 4],
    ["1d6 + max(1, (@x - 9) × 2)", 1, 1],
    ["-@x", 0, -7],
    ["1d6 + 2 + 1d4", 2, 2],
  ])("%j has %i dice and adds %i", (source, count, flat) => {
    const formula = parseFormula(source);
    expect([formula.count, formula.flat(() => 7)]).toEqual([count, flat]);
  });

  it.each(["1d10 +", "2 2", "2 * 1d10", "1d10 * 2", "5 - 1d10", "101d10", "1.5", "alert(1)", "(1"])(
    "refuses %j",
    (source) => {
      expect(() => parseFormula(source)).toThrow(Refusal);
    },
  );

  it.each([
    ["1000d10", "dice"],
    ["60d10 + 60d6", "dice"],
    ["1d1000", "sides"],
    ["1d10 + 99999999999999999999999", "number"],
    ["999999 * 999999", "number"],
    ["1+".repeat(200), "characters"],
  ])("names the limit that %j passes", (source, limit) => {
    expect(() => parseFormula(source)).toThrow(`FormulaLimit.${limit}`);
  });

  it("gives a whole number or a refusal for any text", () => {
    const text = fc.string({ unit: fc.constantFrom(..."0129d+-*/(), ", "@x", "max") });
    const read = (source) => {
      try {
        return Number.isInteger(parseFormula(source).flat(() => 0));
      } catch (error) {
        return error instanceof Refusal;
      }
    };
    fc.assert(fc.property(text, read), SEEDED);
  });
});

it("reads tags as all of, either and not", () => {
  const holds = conditionals((name) => (tags) => tags.includes(name));
  expect([["a", "c"], ["b"], ["a", "b", "d"]].map((tags) => holds("a b|c !d", tags))).toEqual([true, false, false]);
});

it("accepts only faces that the dice could show", () => {
  const [pair, chain] = [
    { count: 2, sides: 10 },
    { count: 1, sides: 10, explode: 2 },
  ];
  expect([[1, 10], [1], [0, 5], [11, 5], [1.5, 2], ["3", 2]].filter((faces) => fits(pair, faces))).toEqual([[1, 10]]);
  expect([[10], [10, 3], [3, 3], [10, 10, 10]].filter((faces) => fits(chain, faces))).toEqual([
    [10, 3],
    [10, 10, 10],
  ]);
});

describe("a replay", () => {
  const people = ["a", "b", "c"].map((uuid) => ({ uuid }));
  const ask = (by) => ({ name: "ask", by, options: [{ id: "yes" }, { id: "no" }] });

  it("waits for everyone at once, and ends the same in any order of arrival", () => {
    const rule = (run) => {
      const answers = [];
      run.each(people, (by) => answers.push(run.choose([ask(by)])[1]));
      return answers.join();
    };
    const log = replay(rule, []).needs.map(({ key, who }) => ({ key, answer: who === "b" ? "no" : "yes" }));
    expect(replay(rule, log.slice(1)).needs.map(({ who }) => who)).toEqual(["a"]);
    expect([replay(rule, log).success, replay(rule, log.toReversed()).success]).toEqual(["yes,no,yes", "yes,no,yes"]);
  });

  it("gives a race to whoever answered first", () => {
    const rule = (run) => run.choose(people.map(ask))[0].by.uuid;
    const log = replay(rule, []).needs.map(({ key }) => ({ key, answer: "yes" }));
    expect(replay(rule, log.toReversed()).success).toBe("c");
  });
});

describe("the ledger", () => {
  const account = (wounds) => ({
    ...{ name: "A", pools: { wounds, ap: 3 }, stacks: { bleeding: 2 }, counters: { turn: 1 }, effects: [], stock: {} },
    ceiling: (_, key) => (key === "wounds" ? 30 : Infinity),
  });
  const wounds = (delta) => ({ group: "pools", key: "wounds", delta });
  const ap = (delta) => ({ group: "pools", key: "ap", delta, kind: "cost", period: ["turn", 1] });

  it("takes back what really changed, and keeps what others did since", () => {
    const one = account(20);
    const postings = reconcile(one, [], [wounds(-50)]);
    reconcile(one, [], [wounds(4)]);
    reconcile(one, postings, []);
    expect(one.pools.wounds).toBe(24);
  });

  it("refuses a cost that cannot be met, and refunds one only within its period", () => {
    const one = account(20);
    expect(() => reconcile(account(20), [], [ap(-4)])).toThrow(Refusal);
    const postings = reconcile(one, [], [ap(-2)]);
    one.counters.turn = 2;
    reconcile(one, postings, []);
    expect(one.pools.ap).toBe(1);
  });

  it("applies once however often it is asked, and restores everything when undone in reverse", () => {
    const change = fc.oneof(
      fc.integer({ min: -40, max: 40 }).map(wounds),
      fc.integer({ min: -3, max: 3 }).map((delta) => ({ group: "stacks", key: "bleeding", delta })),
      fc.constantFrom(1, -1).map((delta) => ({ group: "effects", key: "ward", delta, effect: { id: "ward" } })),
    );
    const property = fc.property(fc.array(fc.array(change)), (cards) => {
      const one = account(20);
      const receipts = cards.map((wanted) => {
        const postings = reconcile(one, [], wanted);
        const once = JSON.stringify(one);
        reconcile(one, postings, wanted);
        expect(JSON.stringify(one)).toBe(once);
        return postings;
      });
      for (const postings of receipts.toReversed()) reconcile(one, postings, []);
      expect(JSON.stringify(one)).toBe(JSON.stringify(account(20)));
    });
    fc.assert(property, SEEDED);
  });
});
