import { describe, expect, it } from "vitest";
import { blend } from "../../../src/companions/weapon-mastery/rules/hybrids.ts";
import { fightingRank } from "../../../src/companions/weapon-mastery/rules/form.ts";
import { endTurn, join, leave } from "../../../src/companions/weapon-mastery/rules/rounds.ts";
import { check, morale } from "../../../src/companions/weapon-mastery/rules/rolls.ts";
import { deepBreath } from "./gated.ts";
import { dummy, fighter, hit, maximum, play, style } from "./support.ts";

describe("a light load", () => {
  it.each([
    [10, 0, 12, 10],
    [10, 1, 12, 10],
    [10, 5, 12, 7],
    [5, 0, 7, 5],
    [0, 0, 0, 0],
  ])("from %i CB, with %i spent, gives %i and leaves %i", (cb, spent, during, after) => {
    const who = fighter(style("hard"), { cb });
    play([1], (run) => join(run, [who]));
    expect(who.pools.cb).toBe(during);
    who.pools.cb -= spent;
    play([], (run) => leave(run, [who]));
    expect([who.pools.cb, maximum({ con: 16 }, [], who.counters)]).toEqual([after, 10]);
  });
});

it("passes a check at or under the score, with persistence on CON alone, and morale on 2d6", () => {
  const who = { ...fighter(style("hard")), persistence: 2 };
  const passed = (faces, rule) => {
    let result;
    play(faces, (run) => (result = rule(run)));
    return result;
  };
  const checked = (ability, face) => passed([face], (run) => check(run, who, ability));
  expect([checked("str", 10), checked("str", 11)]).toEqual([true, false]);
  expect([checked("con", 12), checked("con", 13)]).toEqual([true, false]);
  expect([4, 5].map((face) => passed([3, face], (run) => morale(run, who)))).toEqual([true, false]);
});

it("sells Deep Breath for 1,000 sp and four weeks, as often as it can be paid for", () => {
  const who = { ...fighter(style("hard")), fighting: false, counters: { silver: 2500 } };
  const train = () => play([], (run) => deepBreath(run, who));
  expect(train().note("deepBreath").slots).toEqual({ weeks: 4, paid: 1000, gain: 2 });
  train();
  expect([who.counters.silver, maximum({ con: 16 }, [], who.counters)]).toEqual([500, 14]);
  expect(train).toThrow("Refusal.silver");
});

it("names a throw's range band, and adds what is typed for it", () => {
  const at = (feet) => {
    const who = fighter(style("hard", "grandMaster", { range: { shortHit: 1, longHit: -1 } }));
    const { note, lines } = hit(who, { ...dummy({ ac: -10 }), feet }, [2], { thrown: true });
    return `${note("range").slots.band.split(".").at(-1)} ${lines.find(({ type }) => type === "roll").total}`;
  };
  expect([10, 15, 20, 30].map(at)).toEqual(["short 11", "medium 10", "medium 10", "long 9"]);
  expect(() => at(35)).toThrow("Refusal.range");
});

it.each([
  [15, 0],
  [20, 1],
])("leaves an Iron Vortex whose token has moved %i ft at rank %i", (stride, rank) => {
  const who = { ...fighter(style("iron-vortex", "skilled")), stride };
  play([], (run) => endTurn(run, who));
  expect(fightingRank(who)).toBe(rank);
});

it("offers a self-made hybrid's synergy after a hit, once it has a name", () => {
  const made = { ...blend(style("hard"), style("reactive")), rank: "skilled" };
  const foe = dummy();
  expect(hit(fighter(made), foe, [15, 1]).offered).toEqual([]);
  made.hybrid.synergy = "Hamstring";
  made.synergy = { condition: "hobbled", save: "paralysis", rounds: 4 };
  const who = fighter(made);
  const { lines } = hit(who, foe, [15, 1, "synergy", 13, 3]);
  expect([foe.stacks.hobbled, who.pools.cb, lines.some(({ label }) => label === "Hamstring")]).toEqual([3, 9, true]);
});
