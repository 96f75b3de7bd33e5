import { expect, it } from "vitest";
import { HOUSE } from "../../../src/irontithe/rules/house.ts";
import { methodFor } from "../../../src/irontithe/rules/identify.ts";
import { hero } from "../abilities/moves.ts";
import { askingPrice, offeredPrice, sharesOf } from "../../../src/irontithe/rules/trade.ts";

it("sells at the listed price and buys at half", () => {
  const terms = { markup: 0, wins: 0, house: HOUSE };
  expect([askingPrice(15, terms), offeredPrice(15, terms)]).toEqual([15, 7.5]);
});

it("never pays more than it asks", () => {
  for (let markup = -100; markup <= 100; markup += 5)
    for (const wins of [0, 1, 2])
      for (const price of [0.01, 0.1, 3, 1500]) {
        const terms = { markup, wins, house: HOUSE };
        expect(offeredPrice(price, terms)).toBeLessThanOrEqual(askingPrice(price, terms));
      }
});

it("splits any sum evenly and whole", () => {
  expect(sharesOf(10, 3)).toEqual([4, 3, 3]);
  for (let hundredths = 0; hundredths < 700; hundredths += 7)
    for (let heads = 1; heads < 7; heads++) {
      const shares = sharesOf(hundredths / 100, heads);
      expect(shares.reduce((sum, one) => sum + Math.round(one * 100), 0)).toBe(hundredths);
      expect(Math.max(...shares) - Math.min(...shares)).toBeLessThanOrEqual(1);
    }
});

it.each([
  [0, 0, false, 8, { skill: "evaluate", seesCurses: false, disadvantage: true }],
  [2, 0, false, 8, { skill: "evaluate", seesCurses: false }],
  [3, 0, false, 8, { skill: "evaluate", seesCurses: true }],
  [6, 0, false, 20, { seesCurses: true }],
  [0, 1, true, 8, { seesCurses: false }],
  [0, 1, true, 9, { skill: "alchemy", seesCurses: false }],
  [0, 9, false, 8, { skill: "evaluate", seesCurses: false, disadvantage: true }],
])("examines with Evaluate %i and Alchemy %i (compound: %s, DV %i)", (evaluate, alchemy, compound, dv, method) => {
  expect(methodFor(hero({ evaluate, alchemy }), compound, dv)).toEqual(method);
});
