import { describe, expect, it } from "vitest";
import { isPhase } from "../../../../src/irontithe/rules/abilities/defaults.ts";
import { DISCIPLINES, TIERS } from "../../../../src/irontithe/rules/terms.ts";
import { pack } from "../../rules/support.ts";
import { FACE, reachOf, rowsOf, verify } from "./bench.ts";
import { CASES } from "./bestiary-cases.ts";
import { driverOf } from "./drivers.ts";
import { powersOf, spawn, spellsOf } from "./creatures.ts";

const BESTIARY = pack("bestiary");
const ENTRIES = Object.values(BESTIARY);
const FAMILIES = "undead daemon beastman chaos-beast cultist vraxxal celestial fey beast mortal".split(" ");

// Phases and the stronger creatures are played from their own texts, in powers.test.ts.
const withoutPhases = (entry) => ({
  ...entry,
  items: entry.items.filter((item) => !isPhase(item.abilities?.[0].moment)),
});
const STARTERS = Object.entries(BESTIARY).flatMap(([slug, entry]) =>
  entry.strength ? [] : [[slug, withoutPhases(entry)]],
);

it("has a table of cases for every creature that new characters meet", () => {
  expect(Object.keys(CASES).sort()).toEqual(STARTERS.map(([slug]) => slug).sort());
});

describe.each(STARTERS)("%s", (slug, entry) => {
  const powers = powersOf(entry);

  it("has an attack and something more, and a case for each", () => {
    expect(powers.some(({ test }) => test === "attack")).toBe(true);
    expect(powers.length).toBeGreaterThan(1);
    expect(Object.keys(CASES[slug]).sort()).toEqual(powers.map(({ name }) => name).sort());
  });

  it.each(rowsOf(CASES[slug] ?? {}))("%s does what it says", (name, { hit, at = "1 at 5", ...given }) => {
    const ability = powers.find((one) => one.name === name);
    const { ap, rule } = driverOf(ability, powers, given);
    const trial = { slug: ability.slug, user: () => spawn(entry, given.own), rule, harms: Boolean(ability.damage) };
    if (["action", "aura"].includes(ability.moment)) expect(reachOf(ability)).toBe(at);
    if (ability.test !== "attack") return verify(trial, { ap, ...given });
    const against = (defense) => ({ ap, ...given, target: { ...given.target, defense } });
    verify(trial, against(FACE + hit));
    verify(trial, { ...against(FACE + hit + 1), does: given.does.match(/once\/\w+/)?.[0] });
  });
});

describe("the starter bestiary", () => {
  it("has at least 90 creatures, and at least six in each tier", () => {
    expect(ENTRIES.length).toBeGreaterThanOrEqual(90);
    for (const name of TIERS) expect(ENTRIES.filter(({ tier }) => tier === name).length).toBeGreaterThanOrEqual(6);
  });

  it.each([0, 300, 700, 1200])("has three or more of each tier for %i earned XP", (xp) => {
    for (const name of TIERS)
      expect(ENTRIES.filter(({ tier, strength = 0 }) => tier === name && strength === xp).length).toBeGreaterThan(2);
  });

  it("gives each boss a phase, and figures of its own", () => {
    const bosses = ENTRIES.filter(({ tier }) => tier === "boss");
    expect(bosses.filter((boss) => !powersOf(boss).some(({ moment }) => isPhase(moment)))).toEqual([]);
    const figures = bosses.map(({ ap, defense, mitigation, strength }) => [ap, defense, mitigation, strength].join());
    expect(new Set(figures).size).toBe(bosses.length);
  });

  it("gives no two bosses the same phases, whatever their numbers", () => {
    const kindOf = ({ moment, target, damage, results = [], modifiers = [] }) => [
      [moment, target, Boolean(damage)],
      results.map((result) => [result.do, result.do === "condition" && result.what]),
      modifiers.map(({ stat, value }) => [stat, value > 0]).sort(),
    ];
    const bosses = ENTRIES.filter(({ tier }) => tier === "boss");
    const phases = bosses.map((boss) => powersOf(boss).filter(({ moment }) => isPhase(moment)));
    expect(new Set(phases.map((list) => JSON.stringify(list.map(kindOf)))).size).toBe(bosses.length);
  });

  it.each(FAMILIES)("has %s in three tiers or more, in one tint", (family) => {
    const members = ENTRIES.filter(({ traits }) => traits.includes(family));
    expect(new Set(members.map(({ tier }) => tier)).size).toBeGreaterThanOrEqual(3);
    expect(new Set(members.map(({ tint }) => tint)).size).toBe(1);
  });

  it("has casters, who can each pay for their spells and cast them on a 9", () => {
    const casters = ENTRIES.filter((entry) => spellsOf(entry).length > 0);
    expect(casters.length).toBeGreaterThanOrEqual(10);
    for (const caster of casters) {
      for (const { name, discipline, tn, ap = 1 } of spellsOf(caster).map((slug) => pack("spells")[slug])) {
        const label = `${caster.name}: ${name}`;
        expect(9 + caster.characteristics[DISCIPLINES[discipline]], label).toBeGreaterThanOrEqual(tn);
        expect(caster.ap, label).toBeGreaterThanOrEqual(ap);
      }
    }
  });

  it("has starting minions that two average blows of 1d10 + 3 bring down", () => {
    const minions = ENTRIES.filter(({ tier, strength }) => tier === "minion" && !strength);
    expect(minions.filter(({ wounds, mitigation = 0 }) => wounds > 2 * (8.5 - mitigation))).toEqual([]);
  });

  it("says that it is not the rulebook's, gives the GM tactics, and shares no icon", () => {
    for (const { description, gmNotes } of ENTRIES) {
      expect(description).toContain("not from the rulebook");
      expect(gmNotes).toBeTruthy();
    }
    expect(new Set(ENTRIES.map(({ icon }) => icon)).size).toBe(ENTRIES.length);
  });
});
