// Plays the pure rules on the real pack sources, with scripted dice and answers.
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { parse } from "yaml";
import { breathParts, topRank } from "../../../src/companions/weapon-mastery/rules/maximum.ts";
import { SAVES } from "../../../src/companions/weapon-mastery/rules/terms.ts";
import { sumOf } from "../../../src/table/engine/lists.ts";
import { playScripted } from "../../support/scripted.ts";
import { attack } from "./gated.ts";

const FOLDER = path.join(import.meta.dirname, "../../../packs/weapon-mastery/weapon-mastery");
const files = readdirSync(FOLDER, { recursive: true }).filter((file) => file.endsWith(".yml"));
export const SOURCES = Object.fromEntries(
  files.map((file) => [path.basename(file, ".yml"), parse(readFileSync(path.join(FOLDER, file), "utf8"))]),
);

const ROW = { toHit: 0, guard: 0, against: null, penetration: 0, savePenalty: 0, deflects: 0, counters: 0 };

export function style(slug, rank = "basic", more = {}) {
  const source = SOURCES[slug];
  const nested = (key, defaults) => ({ ...defaults, ...source[key], ...more[key] });
  return {
    ...{ school: "", mental: "", counts: "attackers", ...source, rank, ...more },
    weapon: nested("weapon", {
      use: "melee",
      twoHanded: false,
      slashing: false,
      piercing: false,
      polearm: false,
      natural: false,
    }),
    shifts: nested("shifts", { hit: 0, damage: 0, ac: 0, saves: 0, initiative: 0 }),
    hybrid: nested("hybrid", { second: "", synergy: "", ordered: false, hiddenSchool: false }),
    synergy: nested("synergy", { condition: "", save: "", rounds: 0 }),
    range: nested("range", { short: 10, medium: 20, long: 30, shortHit: 0, longHit: 0 }),
    specials: nested("specials", {}),
    ranks: Object.fromEntries(Object.entries(source.ranks).map(([key, row]) => [key, { ...ROW, ...row }])),
  };
}

export function build({ str = 10, int = 10, wis = 10, dex = 10, con = 10, ...more } = {}) {
  const abilities = { str, int, wis, dex, con, cha: 10 };
  return { class: "fighter", level: 1, load: 0, reserve: "", deepBreath: 0, endurance: false, abilities, ...more };
}

export const maximum = (given, styles = [], counters = {}) => sumOf(breathParts(build(given), styles, counters));

let made = 0;

/** In an encounter's first round, with 50 HP and 10 CB. */
export function fighter(wielded, { hp = 50, cb = 10, ...given } = {}) {
  const uuid = `Actor.${++made}`;
  return {
    ...{
      uuid,
      name: uuid,
      style: wielded,
      topRank: topRank(wielded ? [wielded] : []),
      unqualified: false,
      outsider: false,
    },
    ...{
      thac0: 19,
      ac: 9,
      shield: "",
      shieldBonus: 1,
      magic: 0,
      saves: SAVES,
      morale: 7,
      speed: 40,
      initiative: 0,
      persistence: 0,
    },
    ...{
      size: "medium",
      foe: false,
      fighting: true,
      active: false,
      round: 1,
      maxima: { hp: 50, cb: Math.max(cb, 10) },
    },
    ...{ pools: { hp, cb }, stacks: {}, counters: {}, effects: [] },
    ...build(given),
  };
}

/** A foe with no style and no breath, who is therefore never asked anything. */
export const dummy = (given) => fighter(undefined, { foe: true, cb: 0, ...given });

/** `steps` are every face and every answer, in order. */
export function play(steps, rule) {
  const [faces, answers] = ["number", "string"].map((type) => steps.filter((step) => typeof step === type));
  const { success: result, lines, notes, offeredIds: offered } = playScripted(faces, rule, answers, { strict: true });
  const against = lines.find(({ type }) => type === "verdict")?.against.value;
  return { result, against, offered, lines, note: (name) => notes[name] && { slots: notes[name] } };
}

/** Plays an action on copies, as the table does, and keeps their state unless it is refused. */
export function act(rule, actor, targets, steps = [], ...order) {
  const originals = [actor, ...[targets].flat()];
  const [first, ...others] = structuredClone(originals);
  const played = play(steps, (run) =>
    rule(run, { actor: first, targets: others, participants: [first, ...others] }, ...order),
  );
  [first, ...others].forEach(({ pools, stacks, counters, effects }, place) =>
    Object.assign(originals[place], { pools, stacks, counters, effects }),
  );
  return played;
}

export const hit = (actor, targets, steps, order) => act(attack, actor, targets, steps, { kind: "attack", ...order });

export const lost = (who) => 50 - who.pools.hp;
