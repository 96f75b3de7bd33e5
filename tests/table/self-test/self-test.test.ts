import { expect, it, vi } from "vitest";
import { eachGeneration, openTable } from "../../support/table.ts";

const LONG = { timeout: 180_000 };
const SOON = { timeout: 30_000 };

const failures = ({ checks }) => checks.filter(({ passed }) => !passed).map(({ name, detail }) => `${name}: ${detail}`);
const notices = ({ document }) => [...document.querySelectorAll(".notification")].map((one) => one.textContent);
/** A world is stored with or without its empty collections, and its empty list of closings. */
const stored = (table) =>
  Object.entries(table.snapshot())
    .map(([name, all]) => [
      name,
      all.filter?.(({ key, value }) => key !== "irontithe.closings" || value !== "[]") ?? all,
    ])
    .filter(([, documents]) => documents.length > 0);

/** A campaign in mid-fight. */
async function openCampaign(options) {
  const table = await openTable(options);
  const { game, Scene } = table.gm;
  await Scene.create({ name: "Secret Crypt", active: true });
  const maud = await game.system.api.importActor({ type: "character", name: "Maud Quill" });
  await game.system.api.startEncounter({ party: [maud], adversaries: [] });
  await table.settle();
  return table;
}

/** All that a player could see or hear from now on. */
function watch({ game, window, document }) {
  const noticed = [];
  const { Hooks } = window;
  const [scene, combat] = [game.scenes.viewed, game.combat];
  for (const hook of ["createChatMessage", "updateChatMessage"])
    Hooks.on(hook, (message) => (message.visible || message.sound) && noticed.push(message.content));
  for (const kind of ["Scene", "Actor", "Item"])
    Hooks.on(`create${kind}`, (made) => (made.visible || made.active || made.navigation) && noticed.push(kind));
  for (const hook of ["createCombat", "updateCombat", "updateScene"])
    Hooks.on(hook, () => (game.combat !== combat || game.scenes.viewed !== scene) && noticed.push(hook));
  Hooks.on("updateWorldTime", () => noticed.push("time"));
  return () => [...noticed, ...notices({ document })];
}

eachGeneration("the self-test", (generation) => {
  it("passes in a live campaign, unseen by a player, and leaves the world as it was", LONG, async () => {
    const table = await openCampaign({ generation, users: ["gm", "gm2", "player1"] });
    // On one generation another tab is the executor, and results wait for the GM.
    const runner = generation === 13 ? table.gm2 : table.gm;
    await runner.game.settings.set("irontithe", "waitForGm", generation === 13);
    runner.game.modules.set("dice-tray", { id: "dice-tray", version: "3.1", active: true });
    runner.game.modules.set("unused", { id: "unused", version: "1", active: false });
    await table.settle();
    const [before, noticed] = [stored(table), watch(table.player1)];
    const windows = runner.window.foundry.applications.instances.size;

    const [outcome, joined] = await Promise.all([runner.game.system.api.selfTest(), runner.game.system.api.selfTest()]);
    await table.settle();
    expect(failures(outcome)).toEqual([]);
    expect([outcome.passed, joined === outcome]).toEqual([true, true]);
    expect(outcome.checks.filter(({ skipped }) => !skipped).length).toBeGreaterThanOrEqual(40);
    expect(noticed()).toEqual([]);
    expect(stored(table)).toEqual(before);
    expect(runner.window.foundry.applications.instances.size).toBe(windows);
    for (const words of [
      `Foundry ${generation}.`,
      "Modules: dice-tray 3.1\n",
      ...outcome.checks.map(({ name }) => name),
    ])
      expect(outcome.report).toContain(words);
    await expect(table.player1.game.system.api.selfTest()).rejects.toThrow(/GM/);
  });
});

it("names what is wrong with a broken host, and nothing of the world", LONG, async () => {
  const table = await openCampaign({ users: ["gm"] });
  const { game, window } = table.gm;
  const before = stored(table);
  window.Roll.fromJSON = () => new window.Roll("1");
  game.packs.get("irontithe.tables").getDocuments = () =>
    Promise.reject(new window.Error("Maud Quill cannot enter Secret Crypt at https://my.table.example/game"));
  const { prototype } = window.CONFIG.Actor.documentClass;
  const { applyActiveEffects } = prototype;
  prototype.applyActiveEffects = function (...args) {
    if (this.type === "sixAttributes") throw new window.Error("Called too early");
    return applyActiveEffects.apply(this, args);
  };
  table.expectError(/Called too early|[sS]ix-?[aA]ttributes/);
  window.Hooks.on("preCreateCombat", () => false);
  window.Hooks.on("preCreateItem", () => {
    window.console.warn('Old call on "a private note"\n at https://my.table.example/systems/irontithe/a.mjs:1:2');
    window.console.warn("Some module's own trouble");
  });

  const outcome = await game.system.api.selfTest();
  await table.settle();
  const failed = failures(outcome).join("\n");
  expect(outcome.passed).toBe(false);
  expect(failed).toContain("Every pack loads: … cannot enter … at");
  expect(failed).toContain("its card’s rolls survive JSON: roll is");
  expect(failed).toContain("tracker’s button makes it: Expected Combat.create");
  expect(failed).toContain("as a token: sixAttributes.prepared is false, and should be true");
  expect(failed).toContain('Old call on "…" (systems/irontithe/a.mjs:1:2)');
  expect(failed).not.toMatch(/item sheet|Nothing is left/);
  expect(outcome.report).not.toMatch(/Maud|Crypt|table\.example|private note|own trouble/);
  expect(stored(table)).toEqual(before);
});

it("is cleared away when its tab closes half way, by a GM who is there or the next to come", LONG, async () => {
  const table = await openCampaign({ users: ["gm", "gm2"] });
  const before = stored(table);
  const bleeding = new Promise((resolve) => table.gm.window.Hooks.on("updateCombat", resolve));
  table.gm2.game.system.api.selfTest();
  await bleeding;
  const world = table.snapshot();
  await table.gm2.leave();
  expect(world.combats.length).toBeGreaterThan(1);

  const later = await openTable({ world });
  for (const one of [table, later]) await vi.waitFor(() => expect(stored(one)).toEqual(before), SOON);
});

it("is pointed to, once and for the GM alone, when actors fail to prepare at start-up", async () => {
  const actors = ["a", "b"].map((letter) => ({ _id: letter.repeat(16), name: letter, type: "gone" }));
  const table = await openTable({ users: [], world: { actors } });
  table.expectError(/gone/);
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const pointers = notices(gm).filter((text) => text.includes("Check this installation"));
  expect(pointers).toEqual([expect.stringContaining("could not prepare 2 of")]);
  expect(notices(player)).toEqual([]);
});
