import fc from "fast-check";
import { expect, it } from "vitest";
import { passesNeeded } from "../../../src/irontithe/rules/party/group-test.ts";
import { eat, isWanting } from "../../../src/irontithe/rules/party/meals.ts";
import { chanceOfAtLeast } from "../../../src/table/engine/odds.ts";
import { spendTime } from "../../../src/table/engine/time.ts";
import { hero } from "../abilities/moves.ts";
import { play } from "../rules/support.ts";

const SEEDED = { seed: 18, numRuns: 100 };

it("gives a group the odds that counting every outcome does", () => {
  const chances = fc.array(
    fc.nat(10).map((tenths) => tenths / 10),
    { minLength: 1, maxLength: 6 },
  );
  const holds = {
    everyone: (passed, all) => passed === all,
    anyone: (passed) => passed > 0,
    most: (passed, all) => passed > all - passed,
  };
  const property = fc.property(chances, fc.constantFrom(...Object.keys(holds)), (each, rule) => {
    let total = 0;
    for (let mask = 0; mask < 2 ** each.length; mask++) {
      const passes = each.map((_, place) => (mask >> place) & 1);
      if (holds[rule](passes.filter(Boolean).length, each.length))
        total += each.reduce((product, one, place) => product * (passes[place] ? one : 1 - one), 1);
    }
    expect(chanceOfAtLeast(each, passesNeeded(rule, each.length))).toBeCloseTo(total, 10);
  });
  fc.assert(property, SEEDED);
});

it("leaves nobody hungry while the party has a ration, and takes one for each who eats", () => {
  const property = fc.property(fc.array(fc.nat(3), { minLength: 1, maxLength: 5 }), (held) => {
    const party = held.map((_, place) => ({ ...hero(), uuid: `Actor.${place}` }));
    const larder = Object.fromEntries(party.map(({ uuid }, place) => [uuid, { id: "rations", quantity: held[place] }]));
    const { changes } = play(party, [], (ctx) => eat(ctx, party, { larder, eats: true }));
    const taken = changes.filter(({ group }) => group === "stock");
    const fed = Math.min(
      party.length,
      held.reduce((sum, one) => sum + one),
    );
    expect(taken.reduce((sum, { delta }) => sum - delta, 0)).toBe(fed);
    expect(taken.every(({ who, delta }) => larder[who].quantity + delta >= 0)).toBe(true);
    expect(party.filter(isWanting)).toHaveLength(party.length - fed);
  });
  fc.assert(property, SEEDED);
});

it("counts a card's time once, and gives all of it back whatever the order of Undo", () => {
  const card = fc.record({
    who: fc.subarray(["a", "b", "c"], { minLength: 1 }),
    minutes: fc.constantFrom(30, 60, 480),
    turn: fc.nat(),
  });
  const property = fc.property(fc.array(card, { maxLength: 8 }), (given) => {
    let [stretches, now] = [[], 0];
    const spend = (spent) => {
      const [next, seconds] = spendTime(stretches, spent, now);
      [stretches, now] = [next, now + seconds];
      return seconds;
    };
    const cards = given.map((one, place) => ({ ...one, card: String(place) }));
    for (const one of cards) spend(one);
    for (const one of cards) expect(spend(one)).toBe(0);
    for (const person of "abc")
      expect(now).toBeGreaterThanOrEqual(
        cards.reduce((sum, one) => sum + (one.who.includes(person) ? one.minutes * 60 : 0), 0),
      );
    for (const one of cards.toSorted((a, b) => a.turn - b.turn)) spend({ ...one, minutes: 0 });
    expect([now, stretches]).toEqual([0, []]);
  });
  fc.assert(property, SEEDED);
});
