import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { words } from "../../../src/irontithe/rules/abilities/ability.ts";
import { BASIC_ACTIONS } from "../../../src/irontithe/rules/abilities/basic-actions.ts";
import { CONDITION_NAMES } from "../../../src/irontithe/rules/conditions/conditions.ts";
import { procedureSlugs } from "../../../src/irontithe/rules/procedures/index.ts";
import { CATEGORIES, CHARACTERISTICS, FAMILIES } from "../../../src/irontithe/rules/terms.ts";
import { abilitiesOf, pack } from "../rules/support.ts";
import { ABILITIES, AUTOMATED, NARRATIVE, QUESTIONS } from "./catalogue.ts";

const ROOT = path.join(import.meta.dirname, "../../..");
const read = (...parts) => readFileSync(path.join(ROOT, ...parts), "utf8");
const SKILLS = Object.keys(pack("skills"));
const TESTED = [...SKILLS, ...CHARACTERISTICS];
const EFFECTS = ["test", "damage", "healing", "results", "modifiers", "grants", "procedure", "control", "replacesCost"];
const doesSomething = (ability) => EFFECTS.some((field) => ability[field]);
const ids = (abilities) => abilities.map(({ id }) => id);

describe("the catalogue", () => {
  it("has 70 skills and 31 masteries", () => {
    expect([SKILLS.length, Object.keys(pack("masteries")).length]).toEqual([70, 31]);
  });

  it("has no ability that is neither automated nor narrative, and none that is both", () => {
    expect(ids(AUTOMATED.filter((ability) => !doesSomething(ability)))).toEqual([]);
    expect(ids([...NARRATIVE, ...QUESTIONS].filter(doesSomething))).toEqual([]);
  });

  it("gives each ability its own id and a text", () => {
    expect(new Set(ids(ABILITIES)).size).toBe(ABILITIES.length);
    expect(ids(ABILITIES.filter(({ text }) => !text))).toEqual([]);
  });

  it("unlocks abilities at the ranks that the rulebook lists", () => {
    const SHORT = {
      "": "combat-melee combat-mounted combat-ranged devotion fortune inspire iron-will ki luck perception precise-strike shamanism vibhuti wizardry",
      "3": "insight",
      "6": "druidism linguistics steadfast",
      // The rulebook has no entry for Runecraft, so its ranks are ours.
      "3 6":
        "authority charm dark-soul evaluate hard-as-nails knowledge light-soul read-write runecraft shieldsman spirit",
      "6 9": "focus fortitude quickness strength-conditioning",
    };
    const listed = (slug) => Object.keys(SHORT).find((ranks) => words(SHORT[ranks]).includes(slug)) ?? "3 6 9";
    const ranksOf = (slug) => [...new Set(ABILITIES.flatMap(({ of, rank }) => (of === slug && rank) || []))];
    expect(SKILLS.map((slug) => `${slug} ${ranksOf(slug).join(" ")}`)).toEqual(
      SKILLS.map((slug) => `${slug} ${listed(slug)}`),
    );
  });

  it("prices each mastery at 50, 100 or 200 XP, with a prerequisite", () => {
    for (const { name, cost, requires } of Object.values(pack("masteries"))) {
      expect([50, 100, 200], name).toContain(cost);
      expect(requires.length, name).toBeGreaterThan(0);
    }
  });

  it("is counted rightly in the docs", () => {
    expect(read("docs/skills.md")).toContain(
      `**${AUTOMATED.length} are automated**, **${QUESTIONS.length} ask the GM** and **${NARRATIVE.length} are narrative**`,
    );
  });
});

/** Every object in a pack's sources, however deep. */
const objectsIn = (data) => (typeof data === "object" && data ? [data, ...Object.values(data).flatMap(objectsIn)] : []);

describe("the words that content names", () => {
  const packs = readdirSync(path.join(ROOT, "packs/irontithe"))
    .filter((name) => !name.endsWith(".yml"))
    .map(pack);
  const everything = objectsIn(packs);
  const valuesOf = (...fields) =>
    everything
      .flatMap((one) => fields.flatMap((field) => [one[field]].flat()))
      .filter((value) => typeof value === "string");
  const termsIn = (...fields) => valuesOf(...fields).flatMap((value) => value.match(/[\w:-]+/g) ?? []);

  const sources = readdirSync(path.join(ROOT, "src/irontithe"), { recursive: true }).filter((file) =>
    /^(rules|actions|models|enrichers).*\.ts$/.test(file),
  );
  const quoted = sources.flatMap((file) => read("src/irontithe", file).match(/"[a-z!][^"\n]*"/g) ?? []);
  const inCode = [...quoted.flatMap((text) => text.match(/[\w-]+/g)), ...CONDITION_NAMES, ...Object.keys(FAMILIES)];
  const slugs = [
    ...packs.flatMap(Object.keys),
    ...everything.flatMap((one) => (Array.isArray(one.abilities) ? abilitiesOf("", one).map(({ slug }) => slug) : [])),
    ...ids(BASIC_ACTIONS),
  ];
  const FORMS = ["predator", "guardian", "skybound"].flatMap((form) => [`path-${form}`, `form-${form}`]);
  const asked = termsIn("when", "only");
  const askedTraits = asked.flatMap((word) =>
    word
      .replace(/-by-you$/, "")
      .split(":")
      .slice(1),
  );
  const strangers = (named, known) => [...new Set(named)].filter((word) => !known.includes(word));

  it("asks only after tags that something gives", () => {
    const built = ["field-6", "tn-6-or-less", "tn-7-or-less", ...SKILLS.map((skill) => `against-${skill}`)];
    const given = [...inCode, ...slugs, ...built, ...termsIn("tags", "grants")];
    expect(
      strangers(
        asked.filter((word) => !word.includes(":")),
        given,
      ),
    ).toEqual([]);
  });

  it("asks only after traits that something has", () => {
    const typed = valuesOf("traits").map((trait) => trait.toLowerCase().replaceAll(" ", "-"));
    // A GM gives these to creatures of their own, whether or not a shipped one has them.
    const given = [...inCode, ...slugs, ...FORMS, ...typed, ...termsIn("grants"), "mindless"];
    expect(strangers(askedTraits, given)).toEqual([]);
  });

  it("grants with skills and masteries only traits that something reads", () => {
    const built = CONDITION_NAMES.flatMap((condition) => [`broken-by-${condition}`, `shortens-${condition}`]);
    const shownToTheGm = ["deceived", "loyal", "obliging", "standing-down"];
    const granted = ABILITIES.flatMap(({ grants }) => words(grants));
    expect(strangers(granted, [...inCode, ...askedTraits, ...built, ...shownToTheGm])).toEqual([]);
  });

  it("names only real skills, conditions and procedures", () => {
    const conditions = everything.filter((one) => ["condition", "cure", "relieve", "reroll"].includes(one.do));
    const points = valuesOf("value", "damage", "healing", "tn", "bonus").flatMap(
      (formula) => formula.match(/(?<=@skills\.)\w+/g) ?? [],
    );
    const hyphenated = points.map((name) => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`));
    expect(
      strangers(
        conditions.flatMap(({ what }) => words(what)),
        CONDITION_NAMES,
      ),
    ).toEqual([]);
    expect(strangers([...termsIn("skill", "defence"), ...hyphenated], TESTED)).toEqual([]);
    expect(
      strangers(
        termsIn("requires").map((word) => word.split(":")[0]),
        [...TESTED, ...CATEGORIES],
      ),
    ).toEqual([]);
    expect(strangers(termsIn("procedure"), procedureSlugs())).toEqual([]);
  });

  it("crafts only items that exist", () => {
    const recipes = everything.filter((one) => one.do === "item").map(({ what }) => what);
    expect(strangers(recipes, Object.keys(pack("equipment")))).toEqual([]);
  });
});
