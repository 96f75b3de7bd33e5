// Plays the pure rules on the real pack sources, with scripted dice and answers.
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { parse } from "yaml";
import { BASIC_ACTIONS } from "../../../src/irontithe/rules/abilities/basic-actions.ts";
import { derive, effectivePoints, explainAp } from "../../../src/irontithe/rules/character/derive.ts";
import { HOUSE } from "../../../src/irontithe/rules/house.ts";
import { newContext } from "../../../src/irontithe/rules/new-context.ts";
import { CHARACTERISTICS } from "../../../src/irontithe/rules/terms.ts";
import { isRangedCategory } from "../../../src/irontithe/rules/combat/weapons.ts";
import { playScripted, refusalOf } from "../../support/scripted.ts";

const slugOf = (name) =>
  name
    .toLowerCase()
    .replace(/['’]/g, "")
    .match(/[a-z0-9]+/g)
    .join("-");

// YAML may give a formula as a number, where a data model would hold a string.
const FORMULAS = ["ap", "tn", "bonus", "damage", "healing", "value"];
const withFormulas = (data) =>
  Object.fromEntries(
    Object.entries(data).map(([key, value]) => [
      key,
      Array.isArray(value) ? value.map(withFormulas) : FORMULAS.includes(key) ? String(value) : value,
    ]),
  );

const packs = new Map();

/** The entries of a pack's sources, by slug. */
export function pack(name) {
  if (!packs.has(name)) {
    const folder = path.join(import.meta.dirname, "../../../packs/irontithe", name);
    const files = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith(".yml"));
    const entry = (file) => [path.basename(file, ".yml"), parse(readFileSync(path.join(folder, file), "utf8"))];
    packs.set(name, Object.fromEntries(files.map(entry)));
  }
  return packs.get(name);
}

/** An entry's abilities, as its holder would have them. */
export function abilitiesOf(slug, entry, more = {}) {
  return (entry.abilities ?? []).map((stated) => {
    const own = stated.slug ?? (stated.name ? slugOf(stated.name) : slug);
    return { name: entry.name, moment: "action", ...more, ...withFormulas(stated), slug: own, id: `${slug}.${own}` };
  });
}

export function weapon(slug, more = {}) {
  const entry = pack("equipment")[slug];
  const { name, category, size = "medium", ap = 1, damage = "1d10", range = 5, area, finesse, twoHanded } = entry;
  const [ranged, extras] = [isRangedCategory(category), abilitiesOf(slug, entry)];
  return { id: slug, name, category, size, ap, damage, range, area, finesse, twoHanded, ranged, extras, ...more };
}

export function spell({ discipline = "wizardry", tn = 7, tithe, sustained, upkeep, ...terms } = {}) {
  const ability = { id: "ember", slug: "ember", name: "Ember", moment: "action", target: "chosen", magical: true };
  return { discipline, tn, tithe, sustained, upkeep, ability: { ...ability, ap: "1", ...withFormulas(terms) } };
}

function protection(slug) {
  const { type, casting: { arcane, devotion, breath } = {}, ...entry } = pack("equipment")[slug];
  const casting = { wizardry: arcane, druidism: arcane, shamanism: arcane, devotion, ki: breath, vibhuti: breath };
  return { ...entry, shield: type === "shield", casting };
}

let made = 0;

function fighter(given, basis) {
  const { skills = {}, masteries = [], worn = [], stacks = {}, abilities = [], house = HOUSE } = given;
  const learnt = Object.entries(skills).map(([slug, points]) => ({
    slug,
    points,
    raises: pack("skills")[slug].characteristic,
  }));
  const points = effectivePoints(learnt);
  const held = [
    ...learnt.flatMap(({ slug }) =>
      abilitiesOf(slug, pack("skills")[slug], { skill: slug, points: points[slug] }).filter(
        ({ rank = 1 }) => rank <= points[slug],
      ),
    ),
    ...masteries.flatMap((slug) => abilitiesOf(slug, pack("masteries")[slug])),
    ...abilitiesOf("own", { name: "Own", abilities }),
  ];
  const name = `Fighter${++made}`;
  const result = derive(
    {
      ...{ uuid: name, name, pools: {}, stacks: { ...stacks }, counters: {}, effects: [], movement: 30 },
      size: given.size ?? "medium",
      base: Object.fromEntries(CHARACTERISTICS.map((key) => [key, given[key] ?? 0])),
      skills: learnt,
      proficiencies: given.proficiencies ?? ["edged"],
      traits: given.traits ?? [],
      immunities: given.immunities ?? [],
      abilities: held,
      worn: worn.map(protection),
      ...basis,
    },
    house,
  );
  result.pools = {
    wounds: given.left ?? result.maxWounds,
    ap: explainAp(result, house).total,
    essence: result.maxEssence,
  };
  result.wielded = given.wields && weapon(given.wields);
  result.drawn = result.wielded;
  result.side = given.side ?? result.side;
  // Not enumerable, so that a copy of the fighter holds only what a card would.
  const action = (slug) => [...held, ...BASIC_ACTIONS].find((ability) => ability.slug === slug);
  return Object.defineProperty(result, "action", { value: action });
}

/** A Human. Characteristics are given by name; `left` is the Wounds that remain; `.action(slug)` finds an ability. */
export const character = (given = {}) => fighter(given, { bloodline: { name: "Human", wounds: 20 } });

export function creature(given = {}) {
  const {
    tier = "minion",
    defense = 8,
    mitigation = 2,
    magicalMitigation = null,
    resist = null,
    wounds = 60,
    ap = 3,
  } = given;
  return fighter(given, {
    statBlock: { tier, defense, mitigation, magicalMitigation, resist, initiative: 0, wounds, ap },
  });
}

/** Puts fighters in an encounter, in the first one's side's turn. */
export function encounter(...fighters) {
  for (const one of fighters) Object.assign(one, { fighting: true, active: one.side === fighters[0].side });
  return fighters;
}

/** Stands two fighters this far apart. */
export function place(a, b, feet, more = {}) {
  a.bearings = { ...a.bearings, [b.uuid]: { feet, ...more } };
  b.bearings = { ...b.bearings, [a.uuid]: { feet } };
}

export function context(run, participants, more = {}) {
  const skills = Object.entries(pack("skills")).map(([slug, { name, characteristic, use = "open" }]) => [
    slug,
    { name, use, characteristic: characteristic === "none" ? undefined : characteristic },
  ]);
  return newContext({ run, participants, house: HOUSE, skills: Object.fromEntries(skills), round: 1, ...more });
}

/** As `playScripted`, for a rule that takes a context. */
export function play(participants, dice, rule, { answers = [], ...more } = {}) {
  return playScripted(dice, (run) => rule(context(run, participants, more)), answers);
}

export const refusal = (participants, rule, more) => refusalOf((run) => rule(context(run, participants, more)));

/** Wounds lost so far. */
export const lost = (one) => one.maxWounds - one.pools.wounds;
