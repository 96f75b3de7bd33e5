// Fails on a stat, tag or field that content names, and that no rule reads or supplies.
import { cast } from "../../../src/irontithe/rules/magic/cast.ts";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { words } from "../../../src/irontithe/rules/abilities/ability.ts";
import { RULE_TAGS } from "../../../src/irontithe/rules/abilities/nature.ts";
import { attack } from "../../../src/irontithe/rules/combat/attack.ts";
import { UNARMED } from "../../../src/irontithe/rules/combat/weapons.ts";
import { afflict } from "../../../src/irontithe/rules/conditions/afflict.ts";
import { CONDITION_NAMES } from "../../../src/irontithe/rules/conditions/conditions.ts";
import { CHARACTERISTICS } from "../../../src/irontithe/rules/terms.ts";
import { passTurn } from "../../../src/irontithe/rules/time/turn.ts";
import { keepConcentration } from "../../../src/irontithe/rules/wounds/wounds.ts";
import { testInput } from "../abilities/moves.ts";
import { test } from "./gated.ts";
import { context, pack, weapon } from "./support.ts";
import { CONTENT, Eager, sceneFor, SPELLS, WAYS } from "./ways.ts";

const EVERYTHING = [...CONTENT, ...SPELLS.map(({ ability }) => ability)];
const MODIFIERS = EVERYTHING.flatMap(({ modifiers = [] }) => modifiers);
const tagsIn = (when = "") => when.split(/[\s|]+/).filter((word) => word && !/^!|:/.test(word));

const SOURCE = path.join(import.meta.dirname, "../../../src/irontithe");
const CODE = readdirSync(SOURCE, { recursive: true })
  .filter((file) => /^(rules|actions|map|combat|tokens).*\.ts$/.test(file) && !file.endsWith("ability.ts"))
  .map((file) => readFileSync(path.join(SOURCE, file), "utf8").replace(/\/\/.*|\/\*[^]*?\*\//g, ""))
  .join("\n");

const plain = (play) => ({ ability: {}, play });
const swing = (order) =>
  plain((ctx, { user, targets }) => attack(ctx, user, targets, { weapon: weapon("longsword"), ...order }));

/** What happens at a table beside the use of content. */
const PLAY = [
  ...[{ weapon: UNARMED }, { ambush: true }, { backstab: true }, { on: ["outnumbered"] }].map(swing),
  ...[...Object.keys(pack("skills")), ...CHARACTERISTICS]
    .filter((what) => pack("skills")[what]?.use !== "passive")
    .flatMap((what) =>
      [{ dv: 5, points: 6 }, { defences: [what, "zealotry"] }, { defences: ["zealotry", what] }].map((terms) =>
        plain((ctx, { user, targets }) => test(ctx, user, targets, { ...testInput(what), ...terms })),
      ),
    ),
  ...SPELLS.map((spell) =>
    plain((ctx, { user, targets }) => cast(ctx, user, [Object.assign(targets[0], { creature: true })], { spell })),
  ),
  ...CONDITION_NAMES.map((condition) =>
    plain((ctx, { user }) => {
      afflict(ctx, user, condition);
      passTurn(ctx, [], [user]);
      passTurn(ctx, [user], []);
    }),
  ),
  plain((ctx, { user }) => {
    user.effects.push({ id: "channeling" }, { id: "spell", magical: true, sustains: { upkeep: 1, bearers: [] } });
    keepConcentration(ctx, user);
  }),
];

it("supplies each tag that a modifier waits for, as that stat is summed", () => {
  const wanted = new Set(MODIFIERS.flatMap(({ stat, when }) => tagsIn(when).map((tag) => `${stat} ${tag}`)));
  const supplied = new Set();
  // A modifier's value is read only once its `when` has held.
  const probes = [...wanted].map((pair) => {
    const [stat, when] = pair.split(" ");
    return Object.defineProperty({ id: pair, label: "Probe", stat, when }, "value", {
      get: () => supplied.add(pair) && 0,
    });
  });
  for (const { ability, play } of [...WAYS, ...PLAY]) {
    const scene = sceneFor(ability);
    const fighters = [scene.user, ...scene.targets];
    for (const one of fighters) {
      one.effects.push({ id: "probe", label: "Probe", modifiers: [...probes, { stat: "mitigation", value: 1 }] });
      one.counters["encounter:ignored:Probe"] = 1;
    }
    // The user rolls well and the other badly, so that every later step is reached.
    const run = Object.assign(new Eager(() => 9), {
      roll: (by, { count, sides }) => Array.from({ length: count }, () => Math.min(sides, by === scene.user ? 10 : 2)),
    });
    play(context(run, fighters, { forced: true }), scene);
  }
  // Only a button in a text, such as [[/damage 2d10 falling]], gives this one.
  expect([...wanted].filter((pair) => !supplied.has(pair))).toEqual(["halve falling"]);
});

it("reads each stat that a modifier changes", () => {
  const stats = new Set(MODIFIERS.map(({ stat }) => stat));
  const isRead = (stat) =>
    CHARACTERISTICS.includes(stat) ||
    new RegExp(`(statOf|explain|gather\\w+|suffer|rollOutput)\\([^;]*"${stat}"`).test(CODE);
  expect([...stats].filter((stat) => !isRead(stat))).toEqual([]);
});

it("reads each field that an ability, a result or a modifier has", () => {
  const entries = EVERYTHING.flatMap((ability) => [ability, ...(ability.results ?? []), ...(ability.modifiers ?? [])]);
  const fields = new Set(entries.flatMap(Object.keys));
  expect([...fields].filter((field) => !new RegExp(`[.{,] ?${field}\\b`).test(CODE))).toEqual([]);
});

it("reads each tag that an ability is given", () => {
  const immunities = Object.values(pack("bestiary")).flatMap(({ immunities: own = [] }) => own);
  const conditions = [...EVERYTHING, ...MODIFIERS].flatMap(({ when, only }) => `${when} ${only}`.split(/[\s|!]+/));
  // Kinds of harm are there for a GM's own immunities. The item model reads `curse`.
  const read = [
    ...RULE_TAGS,
    "ask-gm",
    "yes-or-no",
    ...immunities,
    ...conditions,
    "acid",
    "cold",
    "lightning",
    "curse",
  ];
  const typed = new Set(EVERYTHING.flatMap(({ tags }) => words(tags)));
  expect([...typed].filter((tag) => !read.includes(tag) && !CODE.includes(`"${tag}"`))).toEqual([]);
});
