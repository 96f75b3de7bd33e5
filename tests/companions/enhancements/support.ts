// Builds fighters from the real pack sources, and plays actions on them with scripted dice.
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { parse } from "yaml";
import { ranksOf } from "../../../src/companions/enhancements/rules/buying.ts";
import { weaponsOf } from "../../../src/companions/enhancements/rules/combat/weapons.ts";
import { contextOf } from "../../../src/companions/enhancements/rules/context.ts";
import { ACTION_SPECS } from "../../../src/companions/enhancements/rules/actions.ts";
import { ATTRIBUTES, DEFENCES, DISCIPLINES } from "../../../src/companions/enhancements/rules/terms.ts";
import { DEFAULT_SPEEDS } from "../../../src/companions/enhancements/rules/time.ts";
import { readRanks, readRules } from "../../../src/companions/enhancements/rules/vocabulary.ts";
import { admit } from "../../../src/table/engine/gate.ts";
import { PLAIN_GRID } from "../../../src/table/engine/geometry/grid.ts";
import { playScripted, refusalOf } from "../../support/scripted.ts";
import { at as bodyAt } from "../../table/geometry/support.ts";

export const CAST = {
  type: "enhancements",
  pack: "enhancements-actors",
  names: ["Tamsin Vale", "Oren Ashby", "Road Reaver", "Barrow Chanter"],
};

const FOLDER = path.join(import.meta.dirname, "../../../packs/enhancements/enhancements/entries");

export const ENTRIES = Object.fromEntries(
  readdirSync(FOLDER).map((file) => {
    const source = parse(readFileSync(path.join(FOLDER, file), "utf8"));
    const ranks = ranksOf(source).map((rank) => ({ needs: [], rules: [], ...rank }));
    return [path.basename(file, ".yml"), { tags: [], ...source, ranks }];
  }),
);

export function power(slug, rank, subject = "sword") {
  const { name, ranks } = ENTRIES[slug];
  return { id: slug, slug, name, rank, subject, ...readRanks(ranks.slice(0, rank)) };
}

export const weapon = (more = {}) => ({
  ...{ id: "sword", name: "sword", kind: "sword", hand: "main", grip: "oneHanded", bonus: 0, damage: "1d8" },
  ...{ damageType: "slashing", speed: "standard", range: 5, oversize: 0, loading: "", critDice: "", ...more },
});
export const bow = (more) =>
  weapon({ ranged: true, bow: true, range: 120, damage: "1d6", damageType: "piercing", ...more });
export const dagger = (more) =>
  weapon({
    id: "dagger",
    name: "dagger",
    kind: "dagger",
    hand: "off",
    grip: "light",
    damage: "1d4",
    speed: "swift",
    ...more,
  });

export const spell = (more = {}) => ({
  ...{ id: "dart", name: "dart", level: 1, fatigue: 3, dc: 10, element: "fire", speed: "standard", ticks: 0 },
  ...{ defence: "celerity", damage: "1d6", damageType: "fire", counters: "", verbal: true, ...more },
});

let made = 0;

/** Attributes, disciplines and defences are given by name, and `has` gives ranks by slug. It holds a sword. */
export function fighter(given = {}) {
  const { has = {}, hp = 50, subject } = given;
  const scores = (names, usual) => Object.fromEntries(names.map((name) => [name, given[name] ?? usual]));
  const name = `Fighter${++made}`;
  return {
    ...{
      uuid: name,
      name,
      foe: false,
      fighting: false,
      active: false,
      round: 0,
      stacks: {},
      counters: {},
      effects: [],
    },
    ...{ level: 1, small: false, undead: false, faith: "", element: "", weakness: "", master: "", mount: "" },
    ...{ threshold: 99, initiative: 0, movement: 30, unsteady: -2, dyingDc: 10, load: 0, speeds: DEFAULT_SPEEDS },
    ...{ pools: { hp, fatigue: 0 }, maxima: { hp: 50, fatigue: 10 }, weapons: [weapon()], armour: [], spells: [] },
    ...{ attributes: scores(ATTRIBUTES, 0), disciplines: scores(DISCIPLINES, 0), defences: scores(DEFENCES, 10) },
    consumables: [],
    rests: { shortHp: 0, shortFatigue: 5, nightHp: 2, nightFatigue: 20 },
    impairments: { piercing: readRules(["spirit -1", "damage -1"]) },
    powers: Object.entries(has).map(([slug, rank]) => power(slug, rank, subject)),
    ...given,
  };
}

export const foe = (given) => fighter({ foe: true, ...given });

/** Starts the first one's turn at this TC. The others act much later. */
export function at(tick, first, ...others) {
  Object.assign(first, {
    fighting: true,
    active: true,
    counters: { ...first.counters, "encounter:tc": tick, "encounter:turn": tick + 1 },
  });
  for (const other of others)
    Object.assign(other, { fighting: true, active: false, counters: { "encounter:tc": tick + 2, ...other.counters } });
  return first;
}

export const tc = (who) => who.counters["encounter:tc"];
export const lost = (who) => who.maxima.hp - who.pools.hp;
export const tired = (who) => who.pools.fatigue;

/** `squares` lists where the cast stand: the actor, the targets, then the `others`. */
export function ruleOf(
  name,
  actor,
  { targets = [], target, others = [], squares = [], on, off, hasten, amend = {}, ...given } = {},
) {
  const action = ACTION_SPECS[name];
  const aimed = target ? [target] : targets;
  const participants = [...new Set([actor, ...aimed, ...others])];
  const things = { weapon: weaponsOf(actor), spell: actor.spells, entry: actor.powers, consumable: actor.consumables };
  const valueOf = (key, input) =>
    typeof input === "string"
      ? things[input].find(({ id }) => id === given[key])
      : (given[key] ?? (Array.isArray(input) ? input[0] : input));
  const values = Object.fromEntries(Object.entries(action.inputs).map(([key, input]) => [key, valueOf(key, input)]));
  const bodies = Object.fromEntries(squares.map(([x, y], place) => [participants[place].uuid, bodyAt(x, y)]));
  return (run) => {
    run.amended = (slot) => amend[slot] ?? [];
    const wishes = { on: on ?? [], off: off ?? [], hasten: hasten ?? 0, map: { grid: PLAIN_GRID, bodies } };
    const ctx = contextOf(run, { actor, targets: aimed, participants, forced: false }, wishes);
    admit(ctx, action.requires?.(ctx, values) ?? []);
    return action.play(ctx, values);
  };
}

export function play(name, actor, fields, dice, ...answers) {
  const played = playScripted(dice, ruleOf(name, actor, fields), answers);
  const said = played.lines.flatMap(({ text }) => (text ? [[text.key.split(".").at(-1), text.slots ?? {}]] : []));
  const against = played.lines.flatMap((line) => line.against?.value ?? []);
  return { ...played, said: Object.fromEntries(said), against };
}

export const refused = (name, actor, fields) => refusalOf(ruleOf(name, actor, fields));
