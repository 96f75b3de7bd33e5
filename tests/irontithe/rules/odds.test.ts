import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { fighterMeasure } from "../../../src/irontithe/odds/measure.ts";
import { attack } from "../../../src/irontithe/rules/combat/attack.ts";
import { cast } from "../../../src/irontithe/rules/magic/cast.ts";
import { oddsAgainst, percent, runToEnd } from "../../../src/table/engine/odds.ts";
import { Simulation } from "../../../src/table/engine/simulation.ts";
import { fork } from "../../../src/table/engine/state.ts";
import { test } from "./gated.ts";
import { character, context, creature, encounter, play, spell, weapon } from "./support.ts";

const oddsBetween = (rule, actor, target = actor, amount = undefined) =>
  oddsAgainst(rule, [...new Set([actor, target])], target.uuid, fighterMeasure([], amount));
const shared = context(undefined, []);
const ruleOf = (action, order) => (run, pair) => action({ ...shared, run, cast: pair }, pair[0], pair.slice(1), order);
const oddsOf = (action, order, ...fighters) => runToEnd(oddsBetween(ruleOf(action, order), ...fighters));

/** Plays every sequence of single faces, up to `most` dice. `rest` is the chance of a longer one. */
function bruteForce(rule, fighters, most) {
  const found = { chance: 0, mean: 0, rest: 0 };
  const follow = (faces, weight) => {
    const pair = fighters.map(fork);
    let [next, wanted] = [0, 0];
    const run = new Simulation((sides) => faces[next++] ?? ((wanted ||= sides), 1));
    const success = rule(run, pair);
    if (!wanted) {
      found.chance += success ? weight : 0;
      found.mean += weight * (fighters.at(-1).pools.wounds - pair.at(-1).pools.wounds);
    } else if (faces.length === most) found.rest += weight;
    else for (let face = 1; face <= wanted; face++) follow([...faces, face], weight / wanted);
  };
  follow([], 1);
  return found;
}

function expectAgreement(action, order, fighters, most) {
  const exact = oddsOf(action, order, ...fighters);
  const { chance, mean, rest } = bruteForce(ruleOf(action, order), fighters, most);
  // What brute force leaves out can only add, and a long chain deals less than 60 on average.
  expect(exact.chance - chance).toBeGreaterThan(-1e-9);
  expect(exact.chance - chance).toBeLessThan(rest + 1e-9);
  expect(exact.mean - mean).toBeGreaterThan(-1e-9);
  expect(exact.mean - mean).toBeLessThan(rest * 60 + 1e-9);
  return rest;
}

const check = (property, numRuns) => fc.assert(property, { seed: 7, numRuns });
const between = (min, max) => fc.integer({ min, max });
const edges = fc.constantFrom({}, { advantage: true }, { disadvantage: true });
const sword = { weapon: weapon("longsword") };
const swordsman = () => character({ physique: 3 });
const wizard = () => character({ intellect: 2, skills: { wizardry: 3 } });

describe("the odds, against figures worked by hand", () => {
  it("count the chain of a +3 longsword against Defense 8 and Mitigation 2", () => {
    // A hit deals 6.5. After a 10, each confirmation succeeds 6 times in 10, and goes on once in 10.
    const { chance, mean } = oddsOf(attack, sword, swordsman(), creature());
    expect(chance).toBeCloseTo(0.6, 12);
    expect(mean).toBeCloseTo(0.6 * 6.5 + 0.1 * (0.3 / 0.9) * 5.5, 8);
  });

  it("fail a natural 1, and keep the better or the worse die", () => {
    const chance = (order) => oddsOf(test, { what: "physique", ...order }, swordsman()).chance;
    expect(chance({ dv: 2 })).toBeCloseTo(0.9, 12);
    expect(chance({ dv: 9, advantage: true })).toBeCloseTo(0.75, 12);
    expect(chance({ dv: 9, disadvantage: true })).toBeCloseTo(0.25, 12);
  });

  it("are not capped by the Wounds that are left, and assume that nobody reacts", () => {
    const { mean } = oddsOf(attack, sword, swordsman(), creature());
    expect(oddsOf(attack, sword, swordsman(), creature({ wounds: 1 })).mean).toBeCloseTo(mean, 12);
    const dodger = character({ skills: { evasion: 3 } });
    dodger.standing = Object.fromEntries(dodger.abilities.map(({ id }) => [id, "always"]));
    expect(oddsOf(attack, sword, swordsman(), dodger).chance).toBeCloseTo(0.8, 12);
  });

  it("add up 20d10", () => {
    const { mean } = oddsOf(cast, { spell: spell({ damage: "20d10" }) }, wizard(), creature());
    expect(mean).toBeCloseTo(0.7 * 108 + 0.1 * (0.4 / 0.9) * 5.5, 7);
  });

  it("never round to certainty", () => {
    expect([0, 0.001, 0.604, 0.999, 1].map(percent)).toEqual([0, 1, 60, 99, 100]);
  });
});

describe("the odds, against every fall of the dice", () => {
  it("agree for tests of all three shapes", () => {
    const shapes = fc.constantFrom("dv", "character", "creature");
    const property = fc.property(shapes, between(0, 4), between(3, 13), edges, (shape, stealth, bar, edge) => {
      const sneak = character({ agility: 1, skills: stealth ? { stealth } : {} });
      const foes = { dv: [], character: [character({ awareness: bar % 4 })], creature: [creature({ tier: "elite" })] };
      const order = { ...edge, what: "stealth", defences: ["acute-senses"], [shape === "dv" ? "dv" : "tn"]: bar };
      expect(expectAgreement(test, order, [sneak, ...foes[shape]], 4)).toBe(0);
    });
    check(property, 12);
  });

  it("agree exactly for attacks whose chain cannot go on", () => {
    const damage = fc.constantFrom("1d10", "2d4", "1d6 + 2");
    const property = fc.property(damage, between(0, 12), edges, fc.boolean(), (formula, mitigation, edge, skilled) => {
      const by = character({ physique: 4, proficiencies: skilled ? ["edged"] : [] });
      const order = { ...edge, weapon: weapon("longsword", { damage: formula }) };
      const foe = creature({ defense: 11, mitigation, wounds: 500 });
      expect(expectAgreement(attack, order, [by, foe], 6)).toBe(0);
    });
    check(property, 10);
  });

  it("agree for chains, resisted spells, Ambushes and riders", () => {
    const rider = { moment: "rider", damage: "1d2", results: [{ do: "wounds", value: "1d2" }] };
    const cases = (mitigation) => [
      [attack, { weapon: weapon("longsword", { damage: "1d2" }) }, swordsman(), creature({ mitigation, wounds: 500 })],
      [
        attack,
        { ambush: true, weapon: weapon("longsword", { damage: "1d3" }) },
        character({ physique: 1, skills: { stealth: 1 } }),
        creature({ defense: 11, mitigation }),
      ],
      [
        attack,
        { weapon: weapon("longsword", { damage: "1d4" }) },
        character({ physique: 3, abilities: [rider] }),
        creature({ defense: 11, mitigation }),
      ],
      [
        cast,
        { spell: spell({ tn: 11, damage: "1d3", resist: "half" }), enhancements: { empower: 1 }, bonus: 1 },
        wizard(),
        creature({ tier: "elite", mitigation }),
      ],
      [
        cast,
        { spell: spell({ tn: 11, damage: "2d3", resist: "half" }) },
        wizard(),
        character({ agility: mitigation + 2 }),
      ],
    ];
    const property = fc.property(between(0, 5), (mitigation) => {
      for (const [action, order, ...fighters] of cases(mitigation))
        expect(expectAgreement(action, order, fighters, 6)).toBeLessThan(0.002);
    });
    check(property, 3);
  });
});

describe("the chance to stop a spell", () => {
  it("is that of tying or beating the caster, whose natural 1 always loses", () => {
    const [caster, foe] = encounter(wizard(), { ...wizard(), side: "adversaries", traits: ["always-ready"] });
    const offers = [];
    play([caster, foe], [1], (ctx) => {
      const choose = ctx.run.choose.bind(ctx.run);
      ctx.run.choose = (choices) => (offers.push(...choices[0].options), choose(choices));
      return cast(ctx, caster, [foe], { spell: spell({ damage: "1d10" }) });
    });
    // Of 100 pairs between equals, the caster wins the 45 in which its die is higher.
    expect(offers[0].hint.slots.chance).toBe(55);
  });
});
