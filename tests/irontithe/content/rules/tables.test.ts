import { describe, expect, it } from "vitest";
import { cast } from "../../../../src/irontithe/rules/magic/cast.ts";
import { pack, spell } from "../../rules/support.ts";
import { HEXED, person, verify } from "./bench.ts";

// In the order of the d10. Every die shows the row's number.
const CASES = {
  Miscast: [
    "wounds -2",
    "toCast disadvantage, until used",
    "fatigued for 3",
    "wounds -3, prone",
    "stunned +2, ap -2",
    "blinded for 2",
    "shaken for 3",
    "burning",
    "bleeding",
    "wounds -20, cannot-cast, for 1",
  ],
  Wrath: [
    "toCast -2, until used",
    "prone",
    "shaken for 2",
    "wounds -4",
    "healing -5, until encounter",
    "exhausted for 3",
    "ends hex, defense -2, for 2",
    "silenced for 2, cannot-cast, for 2",
    "bleeding, stunned, ap -1",
    "wounds -20, blinded for 1",
  ],
};

const TABLES = Object.values(pack("tables"));

it("has a case for every table", () => {
  expect(TABLES.map(({ name }) => name).sort()).toEqual(Object.keys(CASES));
});

describe.each(TABLES)("the $name table", ({ name, formula, results }) => {
  const backlash = results.map(({ range, name: label, flags }) => ({
    upTo: range,
    ability: { ...flags.irontithe.ability, id: "row", slug: "row", name: label, moment: "action" },
  }));

  it("has a row and a case for each face of a d10", () => {
    expect(formula).toBe("1d10");
    expect(results.map(({ range }) => range)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
    expect(CASES[name]).toHaveLength(10);
  });

  it.each(CASES[name].map((does, index) => [index + 1, does]))("on a %i gives the caster %s", (face, does) => {
    const trial = {
      user: () => person({ skills: { wizardry: 1 }, effects: HEXED }),
      rule: (ctx, caster, target) => cast(ctx, caster, [target], { spell: spell({ tn: 18 }), backlash }),
    };
    verify(trial, { face, ap: 1, does: does.replace(/(^|, )/g, "$1own ") });
  });
});
