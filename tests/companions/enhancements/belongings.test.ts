import { expect, it } from "vitest";
import { openCompanion } from "../../support/companions.ts";
import { CAST } from "./support.ts";

const open = () => openCompanion({ ...CAST, names: ["Oren Ashby", "Tamsin Vale"], users: ["gm"] });

it("makes a brewed potion an item, which can be given, drunk and undone [599-605]", async () => {
  const table = await open();
  const {
    api,
    actors: [actor, tamsin],
  } = table.seat(table.gm);
  const done = async (pending) => (await Promise.all([await pending, table.settle()]))[0];
  const held = () =>
    [actor, tamsin].map(({ items }) => items.filter(({ system }) => system.form).map(({ system }) => system.quantity));
  await actor.createEmbeddedDocuments("Item", [
    { name: "Balm", type: "enhancementsSpell", system: { description: "Soothing." } },
  ]);
  await api.buy({ actor, entry: "Brew Potion", override: true });
  await api.use({ actor, entry: "Brew Potion", spell: "Balm", charges: 1 });
  expect(held()).toEqual([[], []]);
  await done(api.finishWork({ actor }));
  await api.use({ actor, entry: "Brew Potion", spell: "Balm", charges: 1 });
  await actor.sheet.render({ force: true });
  await table.settle();
  await done(actor.sheet.element.querySelector("[data-action=dismiss]").click());
  expect(held()).toEqual([[2], []]);

  await done(api.give({ actor, item: "Balm", targets: [tamsin] }));
  await tamsin.sheet.render({ force: true });
  await done(
    tamsin.sheet._onDropItem(
      {},
      actor.items.find(({ system }) => system.form),
    ),
  );
  expect(held()).toEqual([[0], [2]]);
  expect(tamsin.items.getName("Balm").system).toMatchObject({ form: "potion", charges: 1, description: "Soothing." });
  await expect(api.consume({ actor, item: "Balm" })).rejects.toThrow("no Balm left");
  await expect(api.cast({ actor: tamsin, spell: "Balm" })).rejects.toThrow("Balm");
  const card = await done(api.consume({ actor: tamsin, item: "Balm" }));
  expect([held(), tamsin.system.fatigue.value]).toEqual([[[0], [1]], 0]);
  await done(table.gm.game.system.api.undo({ message: card.id }));
  expect(held()).toEqual([[0], [2]]);
});

it("keeps a sheet to two hands, one rank a double click, an entry's own ranks and one familiar", async () => {
  const table = await open();
  const { Actor, Item, window } = table.gm;
  const [master] = table.seat(table.gm).actors;
  await Actor.create({ name: "Soot", type: "enhancements", system: { master: master.uuid } });
  const actor = await Actor.create({
    name: "Pell",
    type: "enhancements",
    system: { ap: 500, attributes: { constitution: 5 } },
  });
  const sheet = await actor.sheet.render({ force: true });
  const show = async (tab) => {
    sheet.element.querySelector(`[data-tab=${tab}]`).click();
    await table.settle();
  };
  const choose = async (select, value) => {
    Object.assign(select, { value }).dispatchEvent(new window.Event("change", { bubbles: true }));
    await table.settle();
  };
  const axe = await Item.create({ name: "Axe", type: "enhancementsWeapon" });
  for (let count = 0; count < 3; count++) await sheet._onDropItem({}, axe);
  const hands = () => actor.items.map(({ system }) => system.hand);
  expect(hands()).toEqual(["main", "off", "stowed"]);
  await show("gear");
  await choose(sheet.element.querySelector(`select[data-what="${actor.items.contents[2].id}"]`), "main");
  expect(hands()).toEqual(["stowed", "off", "main"]);
  await choose(sheet.element.querySelector("select[data-what=master]"), master.uuid);
  expect(actor.system.master).toBe("");

  await show("powers");
  for (const detail of [1, 2]) {
    sheet.element
      .querySelector("[data-action=buy][data-what=hold-breath]")
      .dispatchEvent(new window.MouseEvent("click", { bubbles: true, detail }));
    await table.settle();
  }
  const entry = actor.items.getName("Hold Breath");
  await entry.update({ "system.rank": 9 });
  expect(entry.system.rank).toBe(1);
  await entry.update({ "system.rank": 4 });
  expect(entry.system.rank).toBe(4);
});
