import { expect, it } from "vitest";
import { openBrowserTable, seriousFindings } from "../../support/browser.ts";
import { GOBLIN, MAUD } from "../../support/skirmish.ts";
import { userIdOf } from "../../support/table.ts";
import { box } from "./movement-support.ts";

/** Runs in the GM's page. */
async function stage({ blocks, owner, mud }) {
  const { api } = game.system;
  const scene = await Scene.create({ name: "Crypt", active: true, width: 1000, height: 700, padding: 0 });
  const [maud, goblin] = await Promise.all(blocks.map(api.importActor));
  await maud.update({ ownership: { [owner]: 3 } });
  const drafts = await Promise.all([
    maud.getTokenDocument({ x: 200, y: 200 }),
    goblin.getTokenDocument({ x: 300, y: 200 }),
  ]);
  const [hero, foe] = await scene.createEmbeddedDocuments(
    "Token",
    drafts.map((one) => one.toObject()),
  );
  await scene.createEmbeddedDocuments("Wall", [{ c: [700, 0, 700, 400] }]);
  await scene.createEmbeddedDocuments("Region", [
    { name: "Mud", visibility: 2, shapes: [mud], behaviors: [{ type: "terrain" }] },
  ]);
  globalThis.faces = [9, 2];
  CONFIG.Dice.randomUniform = () => 1 - ((faces.shift() ?? 5) - 0.5) / 10;
  await api.startEncounter({ party: [hero], adversaries: [foe] });
}

it.each([
  [13, "light"],
  [14, "dark"],
])("pushes a foe and undoes it, provokes a strike, and walks into a trap (V%i, %s)", async (generation, theme) => {
  const table = await openBrowserTable({ generation });
  const gm = await table.page("gm", { theme });
  const maud = { ...MAUD, skills: { Shieldsman: 3 }, items: ["Longsword", "Shield"] };
  await gm.evaluate(stage, { blocks: [maud, GOBLIN], owner: userIdOf("player1"), mud: box(2, 3) });
  const player = await table.page("player1", { theme });
  // The action bar would cover the row that Maud walks along.
  await player.evaluate(() => game.settings.set("irontithe", "actionBar", false));
  const look = (target, name) => table.screenshot(target, `movement-${name}-${theme}`);
  const card = (page) => page.locator("#chat .chat-message").last();
  const standsAt = (name, x, y) =>
    expect
      .poll(() => player.evaluate((wanted) => canvas.scene.tokens.getName(wanted)._source, name))
      .toMatchObject({ x: x * 100, y: y * 100 });
  const onScreen = (x, y) =>
    player.evaluate((point) => canvas.clientCoordinatesFromCanvas(point), { x: x * 100 + 50, y: y * 100 + 50 });
  async function dragTo(from, to) {
    const [start, end] = [await onScreen(...from), await onScreen(...to)];
    await player.mouse.move(start.x, start.y);
    await player.mouse.down();
    await table.settle();
    await player.mouse.move(end.x, end.y, { steps: 5 });
  }
  for (const page of [gm, player]) await page.evaluate(() => ui.chat.activate());

  await player.evaluate(async () => {
    const [actor, target] = ["Maud", "Goblin"].map((name) => canvas.scene.tokens.getName(name));
    await game.system.api.act({ actor, action: "Shield Bash", targets: [target] });
  });
  await standsAt("Goblin", 4, 2);
  await look(card(gm), "push");
  await card(gm).getByRole("button", { name: "Undo" }).click();
  await standsAt("Goblin", 3, 2);

  await gm.evaluate(async () => {
    const item = (await game.packs.get("irontithe.traps").getDocuments()).find(({ name }) => name === "Spiked Pit");
    Hooks.call("dropCanvasData", canvas, { type: "Item", uuid: item.uuid, x: 440, y: 520 });
  });
  await gm.waitForFunction(() => canvas.scene.regions.size === 2);
  await dragTo([2, 2], [2, 5]);
  expect(await player.locator(".ruler-label").textContent()).toBe("15 / 20 ft ⚠ invites a free strike");
  await look(player, "ruler");
  await gm.evaluate(() => faces.push(4, 8, 6));
  await player.mouse.up();
  await card(gm).getByRole("button", { name: "Wave away" }).waitFor();
  await look(card(gm), "offer");
  expect(await seriousFindings(gm, card(gm))).toEqual([]);
  await card(gm).getByRole("button", { name: "Strike", exact: true }).click();
  await card(player).getByText("Free strike").waitFor();
  await look(card(player), "strike");

  await gm.evaluate(() => (globalThis.faces = [2, 3, 4, 4]));
  await player.evaluate(() => (CONFIG.Dice.randomUniform = () => 0.75));
  await dragTo([2, 5], [6, 5]);
  await player.mouse.up();
  await standsAt("Maud", 4, 5);
  // She walked 15 ft and then 10, of the 35 that Foundry has recorded.
  await dragTo([4, 5], [4, 4]);
  await expect.poll(() => player.locator(".ruler-label").textContent()).toMatch(/^30 \/ 20 ft/);
  const back = await onScreen(4, 5);
  await player.mouse.move(back.x, back.y);
  await player.mouse.up();
  await card(player).getByRole("button", { name: "Roll", exact: true }).click();
  await gm.waitForFunction(() => game.actors.getName("Maud").system.stacks.prone === 1);
  await look(player, "trap");
  await look(card(gm), "trap-card");
  expect(await seriousFindings(gm, card(gm))).toEqual([]);

  await gm.evaluate(async () => {
    const behavior = canvas.scene.regions.getName("Spiked Pit").behaviors.contents[0];
    await behavior.sheet.render({ force: true, position: { left: 20 } });
    await (await fromUuid(behavior.system.trap)).sheet.render({ force: true, position: { left: 480 } });
  });
  await gm.getByText("DV to notice").waitFor();
  expect(await gm.locator(".behavior-config").textContent()).not.toContain("IRONTITHE");
  await look(gm, "forms");
});
