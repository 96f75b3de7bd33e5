import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseFormula } from "../../../src/table/engine/formula.ts";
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
