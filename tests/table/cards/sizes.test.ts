// Cards stay small: what they store, what they send, and what drawing an old one costs.
import { expect, it } from "vitest";
import { largestTurnCard, mixedCards, mobAttack, settledAttack, stageMob } from "../../bench/cards.ts";
import { stageBattle, stageVeteran } from "../../bench/worlds.ts";
import { openTable } from "../../support/table.ts";

async function openBench() {
  const table = await openTable();
  const { game, window, CONFIG } = table.gm;
  CONFIG.Dice.randomUniform = () => 0.25;
  window.bench = { api: game.system.api, actor: (name) => game.scenes.active.tokens.getName(name).actor };
  return { table, run: (work, argument) => window.eval(`(${work})(${JSON.stringify(argument)})`) };
}

it("keeps a veteran's settled attack within 2.5 kB", async () => {
  const { run } = await openBench();
  await run(stageVeteran);
  expect(await run(settledAttack)).toBeLessThanOrEqual(2500);
});

it("keeps 6,000 mixed cards within 15 MB", async () => {
  const { run } = await openBench();
  await run(stageBattle, { size: 10, bleeding: false });
  const sizes = await run(mixedCards);
  expect(sizes.length).toBeGreaterThan(8);
  expect((sizes.reduce((sum, size) => sum + size) / sizes.length) * 6000).toBeLessThanOrEqual(15e6);
});

it("keeps each live card of a 40-combatant encounter within 8 kB, and still rules on its tick", async () => {
  const { table, run } = await openBench();
  await run(stageBattle, { size: 40, bleeding: false });
  expect(await run(largestTurnCard)).toBeLessThanOrEqual(8000);
  const { game } = table.gm;
  const creatures = game.combat.combatants.filter(({ actor }) => actor.isToken).map(({ actor }) => actor.system);
  const figures = () => game.combat.combatants.map(({ actor }) => actor.system.ap.value);
  const [before, tick] = [figures(), game.messages.find(({ system }) => system.lines?.some(({ net }) => net))];
  await game.system.api.overrule({ message: tick, ruling: "none" });
  expect([creatures[0].parent.system.wounds.value, figures()]).toEqual([90 - 2, before]);
});

it.each([false, true])("sends a group attack with reactions in proportion to its size (3D dice: %s)", async (is3d) => {
  const { table, run } = await openBench();
  const { game, Hooks } = table.gm;
  const thrown = [];
  if (is3d) game.dice3d = { showForRoll: async (roll) => thrown.push(roll.total) > 0 };
  for (const hook of ["createChatMessage", "updateChatMessage"])
    Hooks.on(hook, ({ id }) => setTimeout(() => Hooks.callAll("diceSoNiceRollComplete", id)));
  await run(stageMob);
  const sent = [];
  for (const size of [4, 16]) {
    table.writes.length = 0;
    expect(await run(mobAttack, size)).toBe(size);
    sent.push(JSON.stringify(table.writes).length);
  }
  expect(sent[1]).toBeLessThanOrEqual(Math.min(150_000, 4.4 * sent[0]));
  const { rolls, system } = game.messages.contents.at(-1);
  if (is3d) expect(rolls.length + thrown.length).toBeGreaterThanOrEqual(system.log.filter(({ faces }) => faces).length);
});
