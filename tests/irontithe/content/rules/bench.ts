// Tries a piece of content on a bare target, and says in short phrases what changed.
//
// Every die shows 6. A case is written from the entry's description, and may hold:
//   does     the phrases, such as "wounds -8, blinded for 1". Those that start with "own" are about the user.
//   ap, at   its cost, and whom it reaches: "self", "1 at 60", "enemies in 20" or "all in 10 at 60".
//   save     what a character resists with and against, as "agility 7". `saved` is what it does then.
//   target, own   how the two start: `stacks`, `traits`, `left` (Wounds), `effects`, `defense`, `ally`.
//   tests    more kinds of test on which to look for a bonus, such as "stealth".
import { expect } from "vitest";
import { gatherModifiers } from "../../../../src/irontithe/rules/character/stats.ts";
import { CONTROLLED } from "../../../../src/irontithe/rules/checks/tests.ts";
import { CONDITION_NAMES } from "../../../../src/irontithe/rules/conditions/conditions.ts";
import { Tally } from "../../../../src/table/engine/modifiers.ts";
import { Simulation } from "../../../../src/table/engine/simulation.ts";
import { character, context, encounter, place } from "../../rules/support.ts";

export const FACE = 6;
export const HEXED = [{ id: "hex", label: "Hex", magical: true }];

const BLOWS = { melee: ["attack", "melee"], ranged: ["attack", "ranged"] };
const KINDS = { physical: ["physical"], magical: ["magical"] };
const ALWAYS = { always: [] };
const each = (...tags) => Object.fromEntries(tags.map((tag) => [tag, [tag]]));

/** The situations in which each stat is read. A change that is not the same in all is named, as `damage:melee`. */
const PROBES = {
  ...{ defense: BLOWS, toHit: BLOWS, pierce: BLOWS, damage: { ...BLOWS, spell: ["spell"] }, mitigation: KINDS },
  ...{ roll: ALWAYS, toCast: ALWAYS, healing: ALWAYS, healed: ALWAYS, ap: ALWAYS, movement: ALWAYS },
  ...{ regenerate: ALWAYS, wither: ALWAYS, halve: { ...KINDS, ...each("falling") }, incoming: each("attack", "spell") },
  immune: each(...CONDITION_NAMES),
  test: { ...each("mending", "medicine", "climbing"), spells: ["resist", "spell"] },
};

/** Mail stops 1, and wards stop 2 physical or 4 magical, so the Wounds that are saved tell what kind damage is. */
const LAYERS = [
  { stat: "mitigation", value: 1, when: "!bypass" },
  { stat: "mitigation", value: 2, when: "physical" },
  { stat: "mitigation", value: 4, when: "magical" },
];
const KIND_BY_WOUNDS_SAVED = {
  0: ["past all"],
  2: ["past armour"],
  3: [],
  4: ["magical", "past armour"],
  5: ["magical"],
};

const signed = (value) => (value > 0 ? `+${value}` : String(value));

class Bench extends Simulation {
  lines = [];
  offers = [];

  decide(choice) {
    this.offers.push(`offers ${choice.name}`);
    return super.decide(choice);
  }
}

/** A character with 100 of 200 Wounds, Defense 5 and no Mitigation. */
export function person({ modifiers = [], defense = 5, effects = [], ally, ...given } = {}) {
  const body = [{ stat: "wounds", value: 180 }, { stat: "defense", value: defense - 5 }, ...modifiers];
  const made = character({ left: 100, ...given, abilities: [{ moment: "passive", modifiers: body }] });
  return Object.assign(made, { effects: [...effects] });
}

function readStat(fighter, stat, tags) {
  // What conditions do to a stat is the rules' business.
  const { total, dice, keep } = gatherModifiers(new Tally(false), stat, { self: { ...fighter, stacks: {} }, tags });
  return { total, dice, keep };
}

const snapshot = (fighter) => ({ ...fighter, pools: { ...fighter.pools }, stacks: { ...fighter.stacks } });

function statChanges(before, after, tests = []) {
  const more = Object.fromEntries(tests.map((tags) => [tags, tags.split(" ")]));
  return Object.entries({ ...PROBES, test: { ...PROBES.test, ...more } }).flatMap(([stat, situations]) => {
    const changes = Object.entries(situations).map(([name, tags]) => {
      const [was, is] = [before, after].map((fighter) => readStat(fighter, stat, tags));
      const parts = [
        is.total !== was.total && signed(is.total - was.total),
        is.dice !== was.dice && `${signed(is.dice - was.dice)}d10`,
        is.keep !== was.keep && (is.keep === "high" ? "advantage" : "disadvantage"),
      ];
      return [name, parts.filter(Boolean).join(" ")];
    });
    const label = stat === "ap" ? "ap each turn" : stat;
    const [[, first]] = changes;
    if (changes.every(([, change]) => change === first)) return first ? `${label} ${first}` : [];
    return changes.flatMap(([name, change]) => (change ? `${label}:${name} ${change}` : []));
  });
}

const termOf = ({ link, until, ends }, { counters }) =>
  link ? "sustained" : until ? `until ${until}` : `for ${ends - (counters["clock:turn"] ?? 0)}`;

function changesTo(before, after, lines, tests) {
  const gained = after.effects.filter((effect) => !before.effects.includes(effect));
  const pools = ["wounds", "ap"].flatMap((pool) => {
    const change = after.pools[pool] - before.pools[pool];
    return change ? `${pool} ${signed(change)}` : [];
  });
  const conditions = CONDITION_NAMES.flatMap((name) => {
    const change = (after.stacks[name] ?? 0) - (before.stacks[name] ?? 0);
    const timer = gained.find(({ lifts }) => lifts?.[0] === name);
    return change
      ? [name, change !== 1 && signed(change), timer && termOf(timer, after)].filter(Boolean).join(" ")
      : [];
  });
  const effects = gained.flatMap((effect) => {
    if (effect.sustains) return `upkeep ${effect.sustains.upkeep}`;
    if (effect.id === "dread") return `re-test ${effect.amount}`;
    const sight = ["light", "darkvision"].flatMap((key) => (effect[key] ? `${key} ${effect[key]}` : []));
    return effect.lifts ? [] : [termOf(effect, after), ...(effect.traits ?? []), ...sight];
  });
  const ended = before.effects.flatMap((effect) => (after.effects.includes(effect) ? [] : `ends ${effect.id}`));
  const notes = lines.flatMap(({ who, text }) => {
    const [, word] = /Note\.(pushed|pulled|stabilised)$/.exec(text?.key) ?? [];
    return word && who === after.uuid ? [word, text.slots?.feet].join(" ").trim() : [];
  });
  const control = after.counters[CONTROLLED] ? ["control"] : [];
  return [...pools, ...conditions, ...statChanges(before, after, tests), ...effects, ...ended, ...notes, ...control];
}

function limitsOn(slug, fighters) {
  const counters = fighters.flatMap(({ counters: all }) => Object.keys(all));
  const periods = counters.flatMap(
    (counter) => new RegExp(`^(turn|encounter):.*[.:]${slug}$`).exec(counter)?.[1] ?? [],
  );
  return [...periods.map((period) => `once/${period}`), ...(counters.includes("turn:reaction") ? ["reaction"] : [])];
}

function edgesIn(lines) {
  const parts = lines.flatMap(({ label, parts: all }) => (label === "IRONTITHE.Stat.toHit" && all) || []);
  return parts.flatMap(({ edge, off }) => (edge && !off ? `rolled ${edge > 0 ? "advantage" : "disadvantage"}` : []));
}

export function attempt({ user: makeUser, rule, slug }, given, modifiers) {
  const { ap = 0, feet = 5, pressing, face = FACE, target: start = {} } = given;
  const user = makeUser();
  const side = (user.side === "party") === Boolean(start.ally) ? "party" : "adversaries";
  const target = person({ ...start, side, modifiers });
  encounter(user, target);
  place(user, target, feet, { pressing });
  const [userBefore, targetBefore] = [user, target].map(snapshot);
  const run = new Bench(() => face);
  try {
    rule(context(run, [user, target]), user, target);
  } catch (error) {
    if (error.name !== "Refusal") throw error;
    return { phrases: [`refused ${error.text.key.split(".").at(-1)}`] };
  }
  // Any cost but the expected one is left to show as a change.
  userBefore.pools.ap -= ap;
  const phrases = [
    ...changesTo(targetBefore, target, run.lines, given.tests),
    ...changesTo(userBefore, user, run.lines, given.tests).map((phrase) => `own ${phrase}`),
    ...limitsOn(slug, [user, target]),
    ...edgesIn(run.lines),
    ...run.offers,
  ];
  return { phrases, lost: targetBefore.pools.wounds - target.pools.wounds };
}

/** The bonus that leaves a resist roll `margin` above the TN. With no save named, any roll to resist passes. */
export function resistance(save, margin) {
  if (!save) return [{ stat: "test", value: 100, when: "resist" }];
  const [what, tn] = save.split(" ");
  const when = what === "willpower" ? "willpower !resolve" : what;
  return [
    { stat: "test", value: -100, when: "resist" },
    { stat: "test", value: 100 + Number(tn) + margin - FACE, when: `resist ${when}` },
  ];
}

const sorted = (phrases) => [...new Set(phrases)].sort();
const listed = (text = "") => sorted(text.split(", ").filter(Boolean));

/**
 * Fails unless the trial does just what the case says, with the save missed by 1 and then met exactly. A trial has
 * `user()`, `rule(ctx, user, target)`, the ability's `slug`, and `harms` if the kind of its damage should be named.
 */
export function verify(trial, given) {
  const failing = resistance(given.save, -1);
  const { phrases, lost } = attempt(trial, given, failing);
  if (trial.harms && lost > 0) {
    const saved = lost - attempt(trial, given, [...failing, ...LAYERS]).lost;
    phrases.push(...(KIND_BY_WOUNDS_SAVED[saved] ?? [`armour saves ${saved}`]));
  }
  expect(sorted(phrases.filter((phrase) => phrase !== trial.implied))).toEqual(listed(given.does));
  if (!given.save) return;
  const resisted = attempt(trial, given, resistance(given.save, 0)).phrases;
  const unlimited = resisted.filter((phrase) => !phrase.startsWith("once/"));
  expect(sorted(unlimited), "when resisted").toEqual(listed(given.saved));
}

export function reachOf({ target = "self", count = 1, range, area }) {
  if (target === "self" || target === "other") return target;
  if (!area) return target === "chosen" ? `${count} at ${range ?? 5}` : target;
  const whom = target === "chosen" || target === "everyone" ? "all" : target;
  return `${whom} in ${area}${range ? ` at ${range}` : ""}`;
}

/** The creatures that an ability has summoned for its user. */
export const summonedBy = ({ effects }) => effects.flatMap(({ placed }) => placed?.summons ?? []);

/** A table of cases as rows for `it.each`. An entry has one case or a list of them. */
export const rowsOf = (cases) =>
  Object.entries(cases).flatMap(([name, given]) => [given].flat().map((one) => [name, one]));
