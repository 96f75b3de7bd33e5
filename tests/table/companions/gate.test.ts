import { describe, expect, it } from "vitest";
import { admit, gated, requirementsUnder, uncleared } from "../../../src/table/engine/gate.ts";
import { openTable } from "../../support/table.ts";
import { FOE, HERO, openFight, RULESETS, stateOf } from "./support.ts";

describe("the gate", () => {
  const need = requirementsUnder("Test");
  const requirements = [need("state", true, "met"), false, need("reach", false, "far"), need("cost", false, "poor")];
  const rule = gated(
    () => requirements,
    () => "played",
  );

  it("refuses with the first requirement that is unmet, and its kind", () => {
    expect(() => admit({}, requirements)).toThrow(expect.objectContaining({ message: "Test.far", kind: "reach" }));
    expect(() => admit({}, requirements.slice(0, 2))).not.toThrow();
  });

  it.each([{ forced: true }, { admitted: true }])("passes %o, but not a reaction to it", (clearance) => {
    expect(rule(clearance)).toBe("played");
    expect(() => rule(uncleared(clearance))).toThrow("Test.far");
  });
});

const attacksIn = (listed) => [...listed].filter(({ use }) => use.kind === "attack");

it.each([
  [RULESETS[0], "stunned", "unable"],
  [RULESETS[1], "disabled", "down"],
  [RULESETS[2], "focusing", "Focusing"],
  [RULESETS[3], "stunned", "unable"],
])("lists a companion's actions, each with why it is barred (%#)", async (ruleset, condition, why) => {
  const table = await openFight(ruleset, { users: ["gm"] });
  const { api, actors } = table.seat(table.gm);
  const list = () => table.gm.game.system.api.listActions({ actor: actors[HERO], targets: [actors[FOE]] });
  const before = stateOf(...actors);
  expect(attacksIn(await list()).some(({ unmet }) => !unmet)).toBe(true);
  expect(stateOf(...actors)).toBe(before);

  await table.done(api.setCondition({ actor: actors[HERO], condition }));
  const reasons = attacksIn(await list()).map(({ unmet }) => `${unmet.kind} ${unmet.key.split(".").at(-1)}`);
  expect(new Set(reasons)).toEqual(new Set([`state ${why}`]));
});

it.each(["character", "creature"])("lists an IronTithe %s's actions, and Fear bars only its attacks", async (type) => {
  const { gm, settle } = await openTable();
  const { api } = gm.game.system;
  const actor = await gm.Actor.create({ name: "Maud", type });
  expect(attacksIn(await api.listActions({ actor })).map(({ unmet }) => unmet)).toEqual([undefined]);

  await api.setCondition({ actor, condition: "fear" });
  await settle();
  const listed = await api.listActions({ actor });
  expect(attacksIn(listed).map(({ unmet }) => unmet.key)).toEqual(["IRONTITHE.Refusal.Condition"]);
  expect(listed.find(({ use }) => use.what === "sprint")).toHaveProperty("unmet", undefined);
  expect(listed.find(({ use }) => use.what === "physique")).toMatchObject({ section: "tiles", unmet: undefined });
});
