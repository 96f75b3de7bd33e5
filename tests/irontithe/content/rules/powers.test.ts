// Plays every power of every creature, and of the library, and holds what happens against the power's own text.
import { describe, expect, it } from "vitest";
import { isPhase } from "../../../../src/irontithe/rules/abilities/defaults.ts";
import { gatherModifiers } from "../../../../src/irontithe/rules/character/stats.ts";
import { CONDITION_NAMES } from "../../../../src/irontithe/rules/conditions/conditions.ts";
import { Tally } from "../../../../src/table/engine/modifiers.ts";
import { pack } from "../../rules/support.ts";
import { sceneFor } from "../../rules/ways.ts";
import { attempt, FACE, resistance } from "./bench.ts";
import { CASES } from "./bestiary-cases.ts";
import { powersOf, spawn } from "./creatures.ts";
import { driverOf } from "./drivers.ts";

const NAMES = Object.values(pack("bestiary")).map(({ name }) => name);
const HOLDERS = [
  ...Object.entries(pack("bestiary")),
  ...Object.entries(pack("powers")).map(([slug, power]) => [slug, { wounds: 60, items: [power] }]),
];
const STATS = {
  Defense: "defense",
  Mitigation: "mitigation",
  "To-Hit": "toHit",
  "To-Cast": "toCast",
  damage: "damage",
};
const MORE_STATS = { AP: "ap each turn", "ft of movement": "movement", "to all rolls": "roll", "to healing": "healed" };

const numberIn = (text, pattern) => Number(pattern.exec(text)?.[1] ?? 0);
const rolledIn = (text) => numberIn(text, /(\d)d10/) * FACE + numberIn(text, /d10 \+ (\d+)/);
const titleOf = (name) => name.replace(/[A-Z]/, " $&").replace(/^./, (first) => first.toUpperCase());

/** The conditions, pushes and changed figures that a text promises, in the bench's phrases. */
function promisesIn(text, prefix) {
  const conditions = CONDITION_NAMES.flatMap((name) => {
    const [found, turns] = new RegExp(`${titleOf(name)}(?: for (\\d))?`).exec(text) ?? [];
    return found ? name + (turns ? ` for ${turns}` : "") : [];
  });
  const figures = Object.entries({ ...STATS, ...MORE_STATS }).flatMap(([words, stat]) => {
    const change = new RegExp(`(?:has|have) .*?([+−]\\d+) ${words}`).exec(text)?.[1];
    return change ? `${prefix}${stat} ${change.replace("−", "-")}` : [];
  });
  return [...conditions, ...figures, ...(text.match(/(pushed|pulled) \d+/g) ?? [])];
}

function trialOf(entry, ability) {
  const { moment, text, when = "", only = "" } = ability;
  const item = entry.items.find(({ name, abilities }) => abilities?.some((one) => (one.name ?? name) === ability.name));
  const alone = { ...entry, wounds: 200, mitigation: 0, fear: 0, items: [item] };
  const powers = powersOf(alone);
  const left = { bloodied: 101, felled: 1, wouldFall: 1 }[moment] ?? (/^At half|at half Wounds/.test(text) ? 50 : 150);
  const answers = !["action", "aura", "rider"].includes(moment);
  const struck = answers && (moment === "missed" ? "miss" : when === "cast" ? "spell" : "melee");
  const same = powers.find(({ name }) => name === ability.name);
  const { rule } = driverOf(same, powers, { struck });
  const traits = [...only.matchAll(/(?<!!)other:(\w+)/g)].map(([, trait]) => trait);
  const target = { ally: /allies/i.test(text), traits, defense: 1 };
  let user;
  const make = () => (user = spawn(alone, { left, side: "adversaries" }));
  return (modifiers, more) => {
    // An ally's blow sets off a phase as well as a foe's does.
    const result = attempt({ user: make, rule, slug: ability.slug }, { target: { ...target, ...more } }, modifiers);
    return { ...result, user };
  };
}

function playPassive(entry, { text, modifiers = [], grants, light, darkvision }) {
  expect(modifiers.length > 0 || grants || light || darkvision).toBeTruthy();
  for (const feet of [light, darkvision].filter(Boolean)) expect(text).toContain(`${feet} ft`);
  if (grants) expect(spawn(entry).traits).toEqual(expect.arrayContaining(grants.split(" ")));
  for (const { stat, when } of modifiers) {
    const { targets, tags } = sceneFor({ when });
    const self = spawn(entry, when?.includes(" self:bloodied") ? { left: 1 } : {});
    const { total, dice } = gatherModifiers(new Tally(false), stat, { self, other: targets[0], tags });
    if (stat === "halve") expect([total, text]).toEqual([1, expect.stringContaining("Halves")]);
    else expect(text).toMatch(dice ? `+${dice}d10 damage` : new RegExp(`\\+${total} damage|Regains ${total} `));
  }
}

function playPower(entry, ability) {
  const { text, moment } = ability;
  const play = trialOf(entry, ability);
  const save = /(\w+) TN (\d+)/.exec(text)?.slice(1).join(" ").toLowerCase();
  const { phrases, lost, user } = play(resistance(save, -1));
  const promised = /^Once an encounter, damage/.test(text)
    ? []
    : promisesIn(text, /(it|he) has/.test(text) ? "own " : "");
  expect(phrases).toEqual(expect.arrayContaining(promised));

  const [, count, what] = /summons (\d) (.+?) (?:beside|within)/.exec(text) ?? [];
  const summoned = user.effects.flatMap(({ placed }) => placed?.summons ?? []);
  expect(summoned).toHaveLength(Number(count ?? 0));
  for (const name of summoned) expect([NAMES.includes(name), what.startsWith(name.slice(0, -1))]).toEqual([true, true]);

  const amount = rolledIn(text) + numberIn(text, /(?:loses?|regains?) (\d+) Wounds/);
  if (moment !== "rider") expect(lost).toBe(/regains? \d/.test(text) ? -amount : amount);
  const [spared, kept] = [numberIn(text, /takes (\d+) less/), numberIn(text, /leaves it at (\d+)/)];
  if (spared || kept) expect(user.pools.wounds).toBe(kept || 150 - 10 + spared);
  expect(promised.length + summoned.length + amount + spared + kept, "it promises something").toBeGreaterThan(0);

  if (ability.test === "attack") {
    const reached = FACE + numberIn(text, /^\+(\d+) To-Hit/);
    expect([0, 1].map((more) => play(resistance(), { defense: reached + more }).lost)).toEqual([amount, 0]);
  }
  if (!save) return;
  const resisted = play(resistance(save, 0));
  expect(resisted.phrases.filter((phrase) => promised.includes(phrase))).toEqual([]);
  if (moment !== "rider") expect(resisted.lost).toBe(/halves it/.test(text) ? Math.floor(amount / 2) : 0);
}

describe.each(HOLDERS)("%s", (slug, entry) => {
  // What has a case written by hand is played in bestiary.test.ts.
  const powers = powersOf(entry).filter(({ name, moment }) => isPhase(moment) || !CASES[slug]?.[name]);

  it("has only powers that do what they say", () => {
    expect(powersOf(entry).length).toBeGreaterThan(0);
    for (const ability of powers) (ability.moment === "passive" ? playPassive : playPower)(entry, ability);
  });
});
