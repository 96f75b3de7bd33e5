import { expect, it } from "vitest";
import { SCALE, scaleEdits } from "../../../../src/irontithe/rules/character/scaling.ts";
import { bandsOf, sizesOf } from "../../../../src/irontithe/rules/forecast/bands.ts";
import { fit, missOf, VERDICTS } from "../../../../src/irontithe/rules/forecast/fitting.ts";
import { verdictOf } from "../../../../src/irontithe/rules/forecast/forecast.ts";

const chances = (win, collapse = 1, death = 0) => ({ win, collapse, death, draw: 0 });

it("takes only chances that are clear of a verdict's thresholds", () => {
  expect([0.52, 0.68, 0.83].map((win) => missOf(chances(win), "hard"))).toEqual([1, 0, -1]);
  expect([0.1, 0.23].map((collapse) => missOf(chances(1, collapse), "easy"))).toEqual([0, 1]);
  expect([0.3, 0.48].map((win) => missOf(chances(win), "deadly"))).toEqual([0, -1]);
  expect(missOf({ ...chances(0), draw: 1 }, "deadly")).toBe(1);
});

it("finds each verdict from a guess that is far too low or too high", async () => {
  const pair = [
    { uuid: "a", tier: "standard", might: 20 },
    { uuid: "b", tier: "minion", might: 7 },
  ];
  const past = (might, even) => 1 / (1 + (even / might) ** 8);
  const judge = async ({ might }) => chances(1 - past(might, 100), past(might, 55));
  for (const verdict of VERDICTS) {
    for (const guess of [30, 180]) {
      const { found } = await fit(bandsOf(pair), verdict, guess, judge);
      expect(verdictOf(found.forecast), `${verdict} from ${guess}`).toBe(verdict);
    }
  }
  expect((await fit(bandsOf(pair), "hard", 50, async () => chances(1, 0))).found).toBeUndefined();
});

it("scales a creature's numbers, and its text with them", () => {
  const abilities = [
    { test: "attack", bonus: "3", damage: "1d10 + 2", text: "+3 To-Hit, reach 10 ft, 1d10 + 2 damage." },
    { test: "resist", tn: "6", damage: "", text: "Physique TN 6, or bleed for 1d10." },
    { test: "attack", bonus: "@physique", damage: "1d10 + @physique", text: "" },
  ];
  const system = { wounds: { max: 50 }, defense: 7, mitigation: 0, magicalMitigation: null };
  const at = (step) => Object.fromEntries(scaleEdits({ system, items: { x: { system: { abilities } } } }, step));
  const claws = "items.x.system.abilities";
  expect(at(0)).toEqual({});
  expect(at(6)).toEqual({
    "system.wounds.max": 79,
    "system.defense": 8,
    "system.mitigation": 1,
    [`${claws}.0.bonus`]: "5",
    [`${claws}.0.damage`]: "1d10 + 5",
    [`${claws}.0.text`]: "+5 To-Hit, reach 10 ft, 1d10 + 5 damage.",
    [`${claws}.1.tn`]: "7",
    [`${claws}.1.text`]: "Physique TN 7, or bleed for 1d10.",
  });
  expect(at(SCALE.least)[`${claws}.0.text`]).toBe("+0 To-Hit, reach 10 ft, 1d10 − 1 damage.");
  expect(at(SCALE.least)).not.toHaveProperty(["system.mitigation"]);
});

it("resizes a group in its own shape, keeping its leader single and its tokens as they are", () => {
  const kind = (tier, might, count, isFixed = false) => ({ tier, might, count, isFixed });
  const sizes = (...kinds) => sizesOf(kinds).map(({ counts }) => counts.join());
  const upTo = (most, line) => Array.from({ length: most }, (_, n) => line(n + 1));
  expect(sizes(kind("elite", 9, 1), kind("minion", 1, 3))).toEqual(upTo(14, (n) => `1,${n}`));
  expect(sizes(kind("standard", 3, 1))).toEqual(upTo(8, String));
  expect(sizes(kind("boss", 20, 1))).toEqual(["1"]);
  expect(sizes(kind("minion", 1, 3, true), kind("elite", 9, 1))).toEqual(upTo(4, (n) => `3,${n}`));
  expect(sizes(kind("standard", 3, 2), kind("minion", 1, 4))).toEqual(expect.arrayContaining(["1,1", "2,4", "5,10"]));
  expect(sizes(kind("minion", 1, 30), kind("elite", 9, 0)).at(-1)).toBe("30,0");
});
