import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { appraise, parseNeed, priceOf } from "../../../../src/companions/enhancements/rules/buying.ts";
import { ATTRIBUTES, DISCIPLINES } from "../../../../src/companions/enhancements/rules/terms.ts";
import {
  ACTIONS,
  FIGURES,
  MODIFIERS,
  parseRule,
  REACTIONS,
} from "../../../../src/companions/enhancements/rules/vocabulary.ts";
import { Simulation } from "../../../../src/table/engine/simulation.ts";
import { at, bow, dagger, ENTRIES, fighter, foe, power, ruleOf, spell, tc, weapon } from "../support.ts";

const entries = Object.entries(ENTRIES);
const ranks = entries.flatMap(([slug, entry]) =>
  entry.ranks.map((rank, place) => ({ ...rank, slug, rank: place + 1 })),
);

describe("the entries", () => {
  it("are the book's 84, with its 292 ranks, prices and tags", () => {
    const all = Object.values(ENTRIES);
    expect([all.length, ranks.length, all.reduce((sum, entry) => sum + priceOf(entry.ranks, 5), 0)]).toEqual([
      84, 292, 6020,
    ]);
    const tags = all.flatMap((entry) => (entry.tags.length > 0 ? entry.tags : "none"));
    const counts = Object.fromEntries(tags.map((tag) => [tag, tags.filter((one) => one === tag).length]));
    expect(counts).toEqual({
      passive: 36,
      agile: 23,
      precise: 11,
      reactive: 11,
      heavy: 10,
      ranged: 6,
      archery: 5,
      mental: 4,
      mounted: 3,
      none: 14,
    });
    expect(all.filter(({ repeat }) => repeat)).toHaveLength(7);
  });

  it("have no rank that is neither automated nor marked narrative", () => {
    const changes = ({ slug, rank }) =>
      JSON.stringify(power(slug, rank).rules) !== JSON.stringify(power(slug, rank - 1).rules);
    expect(ranks.flatMap(({ rules }) => rules).filter((line) => !parseRule(line))).toEqual([]);
    expect(ranks.filter((rank) => changes(rank) === Boolean(rank.narrative))).toEqual([]);
    expect(ranks.filter(({ narrative }) => narrative).map(({ slug, rank }) => `${slug} ${rank}`)).toEqual([
      "language 2",
      "language 3",
      "language 4",
    ]);
  });

  it("use no word or tag that the code does not read", () => {
    const root = path.join(import.meta.dirname, "../../../../src/companions/enhancements");
    const files = readdirSync(root, { recursive: true }).filter((file) => /(?<!vocabulary)\.ts$/.test(file));
    const code = files
      .map((file) => readFileSync(path.join(root, file), "utf8").replace(/\/\/.*|\/\*[^]*?\*\//g, ""))
      .join("\n");
    const tags = ranks.flatMap(({ rules }) =>
      rules.flatMap((line) => parseRule(line).when?.match(/[a-z]+(?![\w:])/gi) ?? []),
    );
    const isRead = (word) => new RegExp(`"${word}"|[{,]\\s+${word}(\\s}|[:,(])`).test(code);
    expect(
      [...new Set([...MODIFIERS, ...ACTIONS, ...REACTIONS, ...FIGURES, ...tags])].filter((word) => !isRead(word)),
    ).toEqual([]);
  });

  it("name only attributes, disciplines and entries in prerequisites, or else ask the buyer", () => {
    const needs = ranks.flatMap((rank) => rank.needs);
    const known = [...ATTRIBUTES, ...DISCIPLINES, ...Object.keys(ENTRIES)];
    expect(
      needs
        .flatMap(parseNeed)
        .flatMap(({ names }) => names)
        .filter((name) => !known.includes(name)),
    ).toEqual([]);
    expect(
      needs.filter((need) => parseNeed(need).length === 0 && !/^(Proficient|Knows|Can cast|A good deity)/.test(need)),
    ).toEqual([]);
  });

  it.each([
    ["find-weakness", 2, { intelligence: 2 }, { strength: 1, dexterity: 1 }],
    ["guard-ally", 1, { dexterity: 3, agility: 1 }, { dexterity: 3 }],
    ["defensive-riding", 1, { nature: 2, dexterity: -1 }, { nature: 1, dexterity: 3 }],
    ["reckless-attack", 1, { wisdom: -1 }, { wisdom: -2 }],
    ["turn-undead", 1, { has: { "priestly-training": 2 } }, { has: { "priestly-training": 1 } }],
  ])("let %s %i be bought by one and not the other", (slug, rank, able, unable) => {
    expect([able, unable].map((given) => appraise(fighter(given), ENTRIES[slug].ranks[rank - 1]).unmet.length)).toEqual(
      [0, 1],
    );
  });

  it("refuse rules that are not in the vocabulary", () => {
    expect(["hit", "hit 1d4", "smite 1", "hit 1 if tuesday", "dice @level", "hit 1 when melee"].map(parseRule)).toEqual(
      Array(6).fill(undefined),
    );
  });

  it("end any exchange, whatever is held and chosen, with sound numbers and time moved on", () => {
    const held = fc
      .subarray(ranks, { minLength: 20 })
      .map((some) => Object.fromEntries(some.map(({ slug, rank }) => [slug, rank])));
    const arms = fc.constantFrom([weapon({ speed: "swift", close: true }), dagger()], [bow()], []);
    const choices = fc.array(fc.nat(), { minLength: 50, maxLength: 50 });
    const property = fc.property(
      held,
      held,
      arms,
      choices,
      fc.constantFrom("attack", "cast"),
      (ours, theirs, weapons, numbers, deed) => {
        let used = 0;
        const next = () => numbers[used++ % numbers.length];
        const cast = [
          fighter({ has: ours, weapons, spells: [spell()], threshold: 5 }),
          ...[4, 30].map((hp) => foe({ has: theirs, hp, threshold: 5 })),
        ];
        const [who, target] = [at(3, ...cast), cast[1]];
        const run = Object.assign(new Simulation((sides) => 1 + (next() % sides)), {
          decide: ({ options }) => options[next() % options.length].id,
        });
        ruleOf(deed, who, { target, others: cast, spell: "dart", on: Object.keys(ours) })(run);
        const numbersOf = ({ pools, counters, stacks }) => [pools, counters, stacks].flatMap(Object.values);
        expect(cast.flatMap(numbersOf).filter((value) => !Number.isInteger(value) || value < 0)).toEqual([]);
        expect(tc(who)).toBeGreaterThan(3);
      },
    );
    fc.assert(property, { seed: 7, numRuns: 150 });
  });
});
