import { expect, it } from "vitest";
import { FORMAT } from "../../src/table/system.ts";
import { openSkirmish, seat, woundsOf } from "../support/skirmish.ts";
import { eachGeneration, openTable } from "../support/table.ts";

const formatOf = (client) => client.game.settings.get("irontithe", "format");
const notices = (client) =>
  [...client.document.querySelectorAll(".notification")].map(({ textContent }) => textContent);

/** A played world, as if an earlier format had saved it. */
async function oldWorld(generation) {
  const table = await openSkirmish({ generation, users: ["gm"] });
  const { api, maud, goblin, goblins } = seat(table.gm);
  await goblin.createEmbeddedDocuments("Item", [{ type: "weapon", name: "Stolen Axe" }]);
  await table.gm.Item.create({ type: "gear", name: "Rope" });
  table.dice(5, 6);
  await api.attack({ actor: maud, weapon: "Longsword", targets: [goblins[0]] });
  await table.settle();
  const world = JSON.parse(JSON.stringify(table.snapshot()).replaceAll(`"format":${FORMAT}`, '"format":0'));
  await table.close();
  return { ...world, settings: [] };
}

async function opened(options) {
  const table = await openTable(options);
  await expect.poll(() => formatOf(table.gm)).toBe(FORMAT);
  await table.settle();
  return table;
}

eachGeneration("the migration runner", (generation) => {
  it("H27: only stamps a new world", async () => {
    const table = await openTable({ generation });
    await expect.poll(() => formatOf(table.gm)).toBe(FORMAT);
    expect([table.writes.filter(({ documentName }) => documentName === "Actor"), notices(table.gm)]).toEqual([[], []]);
  });

  it("H27: upgrades actors, items, unlinked tokens and cards once, with their values", async () => {
    const table = await opened({ generation, world: await oldWorld(generation), users: ["gm", "gm2"] });
    expect(JSON.stringify(table.snapshot())).not.toContain('"format":0');
    const { api, goblins } = seat(table.gm);
    expect([formatOf(table.gm), ...goblins.map(({ actor }) => [woundsOf(actor), actor.items.size])]).toEqual([
      FORMAT,
      [23, 4],
      [30, 3],
      [30, 3],
    ]);
    await api.undo({ message: table.gm.game.messages.find(({ type }) => type === "action") });
    expect(woundsOf(goblins[0].actor)).toBe(30);

    const again = await opened({ generation, world: table.snapshot() });
    expect(again.writes).toEqual([]);
  });

  it("H27: upgrades tokens on a scene that nobody views, and an old actor that is imported afterwards", async () => {
    const world = await oldWorld(generation);
    world.scenes[0].active = false;
    const { gm, snapshot, settle } = await openTable({ generation, world });
    await expect.poll(() => formatOf(gm)).toBe(FORMAT);
    expect(gm.game.scenes.contents[0].tokens.map(({ actor }) => woundsOf(actor))).toContain(23);
    const old = world.actors.find(({ name }) => name === "Maud");
    const late = await gm.Actor.create({ ...old, _id: undefined, name: "Late" });
    await settle();
    expect([woundsOf(late), late.items.size]).toEqual([23, old.items.length]);
    expect(JSON.stringify(snapshot())).not.toContain('"format":0');
  });

  it("H27: names a broken actor, upgrades the rest, and tries only that one again", async () => {
    const world = await oldWorld(generation);
    world.actors.push({ _id: "brokenActor00000", name: "Broken <b>Bob", type: "no-such-type", system: {} });
    const table = await openTable({ generation, world, users: [] });
    table.expectError(/brokenActor00000|no-such-type/);
    await table.join("gm");
    await expect.poll(() => notices(table.gm).join()).toContain("Broken <b>Bob");
    expect([formatOf(table.gm), JSON.stringify(table.snapshot()).includes('"format":0')]).toEqual([0, false]);

    await table.gm.game.actors.getInvalid("brokenActor00000").delete();
    table.writes.length = 0;
    await table.gm.reload();
    await expect.poll(() => formatOf(table.gm)).toBe(FORMAT);
    expect(table.writes.map(({ documentName }) => documentName)).toEqual(["Setting"]);
  });

  it("H27: resumes in a locked compendium after an interruption, and locks it again", async () => {
    const table = await openTable({ generation });
    await expect.poll(() => formatOf(table.gm)).toBe(FORMAT);
    const { foundry, Item, game } = table.gm;
    const pack = await foundry.documents.collections.CompendiumCollection.createCompendium({
      type: "Item",
      label: "Hoard",
      name: "hoard",
    });
    const items = Array.from({ length: 12 }, (_, price) => ({
      type: "gear",
      name: "Gem",
      system: { format: 0, price },
    }));
    await Item.createDocuments(items, { pack: pack.collection });
    await pack.configure({ locked: true });
    await game.settings.set("irontithe", "format", 0);
    const saved = () =>
      table.writes.filter(({ action, documentName }) => action === "update" && documentName === "Item").length;

    await table.gm.reload({ settled: false });
    while (saved() < 3) await new Promise(setImmediate);
    await table.gm.reload();
    await expect.poll(() => formatOf(table.gm)).toBe(FORMAT);
    const after = table.gm.game.packs.get("world.hoard");
    const systems = (await after.getDocuments()).map(({ system }) => [system.format, system.price]);
    expect([after.locked, saved()]).toEqual([true, 12]);
    expect(systems.sort((a, b) => a[1] - b[1])).toEqual(items.map((_, price) => [FORMAT, price]));
  });

  it("lets one who was saved at exactly the maximum follow a raised one", async () => {
    const world = await oldWorld(generation);
    const { system } = world.actors.find(({ name }) => name.startsWith("Maud"));
    system.wounds = { value: 23 };
    const hurt = world.scenes.flatMap(({ tokens }) => tokens).find(({ delta }) => delta?.system?.wounds);
    hurt.delta.system.wounds.value = 30;
    const { gm } = await opened({ generation, world, users: ["gm"] });
    const { maud, goblins } = seat(gm);
    const copy = await gm.Actor.create({
      ...maud.toObject(),
      system: { ...maud.toObject().system, wounds: { value: 23 } },
    });
    const stored = [maud, goblins[0].actor, copy].map(({ _source }) => _source.system.wounds.value);
    expect(stored).toEqual([null, null, null]);
  });

  it("saves what a model's upgrade does to a token's own differences", async () => {
    const table = await openTable({ generation, world: await oldWorld(generation), users: ["player1"] });
    const gm = await table.join("gm", { settled: false });
    const model = gm.CONFIG.Actor.dataModels.creature;
    model.migrateData = (source) =>
      source.wounds?.value === 23 ? Object.assign(source, { wounds: { ...source.wounds, value: 11 } }) : source;
    await expect.poll(() => formatOf(gm)).toBe(FORMAT);
    await table.settle();
    expect(seat(table.player1).goblins.map(({ actor }) => woundsOf(actor))).toEqual([11, 30, 30]);
  });
});
