// What one hero holds on another, and how it ends.
import { expect, it } from "vitest";
import { openFight, RULESETS } from "../../table/companions/support.ts";

const open = async () => {
  const table = await openFight(RULESETS[1], { users: ["gm"] });
  return { table, ...table.seat(table.gm) };
};

it("ends a pin and a curse when their holder is Disabled by hand, and a curse that is no longer kept up", async () => {
  const {
    table,
    api,
    actors: [actor, bandit],
  } = await open();
  const held = () => bandit.system.effects.map(({ label }) => label.split(".").at(-1));
  const system = { skill: "sorcery", toss: "none", upkeep: true, boosts: "melee", bonus: -2 };
  await actor.update({ "system.skills.sorcery.rank": 1 });
  await actor.createEmbeddedDocuments("Item", [
    { name: "Palsy", type: "twoKingdomsTalent", system },
    { name: "Hair", type: "twoKingdomsGear", system: { sample: true, quantity: 2 } },
  ]);
  const curse = () => table.done(api.talent({ actor, talent: "Palsy", sample: "Hair", targets: [bandit] }));
  await curse();
  expect(held()).toEqual(["Palsy"]);
  await table.done(api.rest({ actor }));
  expect(held()).toEqual([]);
  await curse();
  await table.finish(api.pin({ actor, target: bandit }));
  expect(held()).toEqual(["Palsy", "pin"]);
  await table.done(actor.toggleStatusEffect("disabled"));
  expect(held()).toEqual([]);
});

it("keeps a stunned turn lost when the tracker steps back to it, until strength is regathered [264]", async () => {
  const {
    table,
    api,
    actors: [lin, actor],
  } = await open();
  const combat = await table.done(api.startEncounter({ actors: [lin, actor] }));
  await table.done(api.setCondition({ actor, condition: "stunned" }));
  for (const step of ["nextTurn", "nextTurn", "previousTurn"]) await table.done(combat[step]());
  expect(combat.combatant.actor).toBe(actor);
  const icons = [actor.statuses.has("stunned")];
  for (const step of ["nextTurn", "previousTurn"]) {
    await table.done(combat[step]());
    icons.push(actor.statuses.has("stunned"));
  }
  expect(icons).toEqual([true, false, true]);
  await expect(api.attack({ actor })).rejects.toThrow("is stunned");
  await table.done(api.regatherStrength({ actor }));
  await expect(api.attack({ actor })).resolves.toBeDefined();
});
