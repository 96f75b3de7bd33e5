// A copy is its own thing, though it keeps its original's slug.
import { beforeAll, expect, it } from "vitest";
import { ARCHETYPES } from "../../../../src/irontithe/advancement/archetypes.ts";
import { woundsOf } from "../../../support/skirmish.ts";
import { openTable } from "../../../support/table.ts";
import { hands, openCamp, seat } from "../../advancement/support.ts";
import { openSheet, shipped } from "../actor/support.ts";

let table;
beforeAll(async () => {
  table = await openTable();
});

const dataOf = async (pack, name, changes = {}) =>
  table.gm.foundry.utils.mergeObject(table.gm.game.items.fromCompendium(await shipped(table.gm, pack, name)), changes);
const character = (items = []) => table.gm.Actor.create({ type: "character", name: "Trial", items });
const add = async (actor, data) => (await actor.createEmbeddedDocuments("Item", [data]))[0];
const idOf = (item) => item.actor.system.granted.find((one) => one.item === item).ability.id;

it.each(["first", "second", "together"])(
  "a renamed draught that came %s is drunk by its own row and name",
  async (order) => {
    const { api } = table.gm.game.system;
    const plain = await dataOf("equipment", "Healing Draught", { system: { quantity: 9 } });
    const abilities = [{ moment: "action", healing: "15" }];
    const greater = await dataOf("equipment", "Healing Draught", {
      name: "Greater",
      system: { quantity: 9, abilities },
    });
    const actor = await character(order === "together" ? [plain, greater] : []);
    for (const data of { first: [greater, plain], second: [plain, greater] }[order] ?? []) await add(actor, data);
    const [one, other] = ["Greater", "Healing Draught"].map((name) => actor.items.getName(name));
    const left = () => [one, other].map(({ system }) => system.quantity);

    await api.affect({ targets: [actor], damage: "18" });
    const sheet = await openSheet(table, table.gm, actor);
    await sheet.click(`${sheet.row("Greater")} [data-action="use"]`, { shiftKey: true });
    expect([woundsOf(actor), ...left()]).toEqual([17, 8, 9]);
    for (const action of [one, "Greater", idOf(one)]) await api.act({ actor, action, targets: [actor] });
    expect(left()).toEqual([5, 9]);
    for (const action of [other, "Healing Draught", idOf(other)]) await api.act({ actor, action, targets: [actor] });
    expect(left()).toEqual([5, 6]);
    await api.affect({ targets: [actor], damage: "5" });
    table.gm.Hooks.call("hotbarDrop", table.gm.ui.hotbar, one.toDragData(), 1);
    await table.settle();
    await table.gm.game.macros.get(table.gm.game.user.hotbar[1]).execute();
    await table.settle();
    expect(left()).toEqual([4, 6]);
    await actor.sheet.close();
  },
);

it("a copy has uses of its own, and keeps its id when the original goes", async () => {
  const { api } = table.gm.game.system;
  const system = { slug: "charm", equipped: true, abilities: [{ healing: "1", uses: 1, per: "rest" }] };
  const actor = await character();
  const original = await add(actor, { type: "gear", name: "Charm", system });
  const copy = await add(actor, { type: "gear", name: "Amulet", system });
  const [spent, id] = [original, copy].map(idOf);
  await api.act({ actor, action: spent });
  await original.delete();
  await expect(api.act({ actor, action: spent })).rejects.toThrow();
  expect(idOf(copy)).toBe(id);
  await api.act({ actor, action: id });
  await expect(api.act({ actor, action: id })).rejects.toThrow("Amulet");
});

it("a renamed spell is held beside its original, and a renamed skill is the same skill", async () => {
  const { Item, game } = table.gm;
  const frost = await Item.create(
    await dataOf("spells", "Cinder Dart", { name: "Frost Dart", ownership: { default: 2 } }),
  );
  const sneak = await Item.create(await dataOf("skills", "Stealth", { name: "Schleichen" }));
  const originals = [await shipped(table.gm, "spells", "Cinder Dart"), await shipped(table.gm, "skills", "Stealth")];
  const actor = await character();
  const sheet = await openSheet(table, table.gm, actor);
  for (const { uuid } of [frost, sneak, ...originals, frost]) await sheet.drop({ type: "Item", uuid });
  expect(actor.items.map(({ name, system }) => [name, system.key])).toEqual([
    ["Frost Dart", "frost-dart"],
    ["Schleichen", "stealth"],
    ["Cinder Dart", "cinder-dart"],
  ]);
  for (const skill of ["Stealth", "Schleichen"])
    expect((await game.system.api.test({ actor, skill, dv: 5 })).rolls).toHaveLength(1);
});

it("renamed copies in the world leave their originals in the builder", async () => {
  const camp = await openCamp({ users: ["gm", "player1"] });
  const [key, { spells, gear }] = Object.entries(ARCHETYPES).find(([, one]) => one.spells.length > 0);
  const { packs, items } = camp.gm.game;
  const originals = [];
  for (const [pack, slug] of Object.entries({ spells: spells[0], equipment: gear[0] })) {
    const original = (await packs.get(`irontithe.${pack}`).getDocuments()).find(({ system }) => system.slug === slug);
    await camp.gm.Item.create({ ...items.fromCompendium(original), name: `Frost ${slug}`, ownership: { default: 2 } });
    originals.push(original.name);
  }
  const { open, click } = hands(camp, camp.player1);
  await open("build");
  await click(`.builder [data-key="${key}"]`);
  await click(".builder [data-action=finish]");
  expect(seat(camp.player1).actor.items.map(({ name }) => name)).toEqual(expect.arrayContaining(originals));
});
