import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { RESULTS } from "../../../src/irontithe/rules/abilities/results.ts";
import { CONDITIONS, conditionsBarring } from "../../../src/irontithe/rules/conditions/conditions.ts";
import { explain } from "../../../src/irontithe/rules/character/stats.ts";
import { character } from "./support.ts";

const strings = (section) => JSON.parse(readFileSync(`lang/en/${section}.json`, "utf8")).IRONTITHE[section];

it("every condition has its name and its art", () => {
  const { icons, stacks: counted } = parse(readFileSync("packs/irontithe/art.yml", "utf8"));
  for (const [name, { icon, stacks }] of Object.entries(CONDITIONS)) {
    expect(strings("Condition")).toHaveProperty(name);
    expect(stacks ? counted : [...icons, ...counted]).toContain(icon);
  }
});

it("every kind of result has its name and its summary", () => {
  const { Result, Summary } = strings("Ability");
  expect(Object.keys(Result).toSorted()).toEqual(Object.keys(RESULTS).toSorted());
  expect(Object.keys(Summary.Result)).toEqual(expect.arrayContaining(Object.keys(RESULTS)));
});

it.each([
  ["act", ["unconscious"]],
  ["exert", ["unconscious", "frozen"]],
  ["attack", ["unconscious", "frozen", "fear"]],
  ["cast", ["unconscious", "fear"]],
  ["move", ["unconscious", "frozen", "pinned", "grappled"]],
  ["react", ["unconscious", "prone"]],
])("to %s is barred by %j", (activity, conditions) => {
  expect(conditionsBarring(activity)).toEqual(conditions);
});

it.each([{ pinned: 1 }, { grappled: 1 }, { pinned: 1, grappled: 1 }])("%j hinders a roll once", (stacks) => {
  for (const stat of ["toHit", "toCast"])
    expect(explain(stat, character({ stacks })).parts.map(({ edge }) => edge)).toEqual([-1]);
});
