// A live card is replayed by whichever build opens it, so the shape of what it stores belongs to the format.
// If this fails, raise FORMAT, and older cards settle. Only while the format is unreleased, run `npm run template` instead.
import { expect, it } from "vitest";
import { unpack } from "../../src/table/actions/packing.ts";
import { FORMAT } from "../../src/table/system.ts";
import { openSkirmish, seat } from "../support/skirmish.ts";
import { FOE, HERO, openFight, RULESETS } from "../table/companions/support.ts";

/** Their keys are data, not names of fields. */
const MAPS = new Set(["pools", "stacks", "counters", "modifiers", "skills", "bearings", "standing", "maxima", "slots"]);

const UUID = /^(Scene|Actor)\./;

function pathsOf(value, path, isMap) {
  if (Array.isArray(value)) return value.flatMap((one) => pathsOf(one, `${path}[]`));
  if (value === null || typeof value !== "object") return [`${path}: ${value === null ? "null" : typeof value}`];
  return Object.entries(value).flatMap(([key, one]) =>
    pathsOf(one, `${path}.${isMap || UUID.test(key) ? "*" : key}`, MAPS.has(key)),
  );
}

/** Records the shape of every card at each of its writes. The log's keys count too: they name a rule's dice and questions. */
function watchShapes({ gm }, shapes) {
  const record = ({ type, system }) => {
    if (type !== "action" || !system.action) return;
    const { lines, changes, log } = system;
    const { action, additions: _additions, ...stored } = system.toObject();
    const frozen = unpack(action);
    const ruleset = frozen.intent.procedure.split(".")[0];
    const keys = log.map(({ key }) => `log key ${key.replace(/(Scene|Actor)(\.\w+)+/g, "*").replace(/\d+/g, "n")}`);
    for (const path of pathsOf({ ...stored, lines, changes, log }, "card")) shapes.add(path);
    for (const path of [...pathsOf(frozen, "action"), ...keys]) shapes.add(`${ruleset} ${path}`);
  };
  for (const hook of ["createChatMessage", "updateChatMessage"]) gm.Hooks.on(hook, record);
}

it("stores on a live card only what its format records", async () => {
  const shapes = new Set();
  const table = await openSkirmish({ users: ["gm"] });
  watchShapes(table, shapes);
  const { api, maud, isolde, goblins } = seat(table.gm);
  table.gm.CONFIG.Dice.randomUniform = () => 0.25;
  await api.test({ actor: maud, characteristic: "physique", dv: 5 });
  await api.affect({ targets: [goblins[0]], condition: "bleeding" });
  const combat = await api.startEncounter({ party: [maud, isolde], adversaries: goblins });
  await api.act({ actor: maud, action: "Aim" });
  await api.overrule({
    message: await api.attack({ actor: maud, weapon: "Longsword", targets: [goblins[0]] }),
    ruling: "half",
  });
  await api.cast({ actor: isolde, spell: "Spark", targets: [goblins[1]] });
  await combat.nextTurn();
  const message = await api.groupAttack({ actors: [goblins[1]], targets: [isolde], bonus: 9, override: true });
  await api.react({ message, actor: isolde, reaction: "Dodge" });
  await api.playTurn({ actors: [goblins[0]] });
  for (const ruleset of RULESETS) {
    const fight = await openFight(ruleset, { users: ["gm"] });
    watchShapes(fight, shapes);
    await fight.finish(fight.attack(fight.gm, HERO, FOE));
    const { api: calls, actors } = fight.seat(fight.gm);
    await fight.done((await calls.startEncounter({ actors })).nextTurn());
  }
  await expect(`${[...shapes].toSorted().join("\n")}\n`).toMatchFileSnapshot(`../fixtures/cards/format-${FORMAT}.txt`);
});
