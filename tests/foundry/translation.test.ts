// A translation renames strings and compendium entries. No rule may depend on either.
import { expect, it } from "vitest";
import { unpack } from "../../src/table/actions/packing.ts";
import { openSkirmish, seat } from "../support/skirmish.ts";
import { openTable } from "../support/table.ts";

const doom = (discipline) => ({ type: "spell", name: discipline, discipline, tn: 18, ap: 1, range: 60 });

it("finds Miscast and Wrath in any language, and a GM's own tables before them", async () => {
  const isolde = { skills: { Wizardry: 1, Devotion: 1 }, items: [doom("Wizardry"), doom("Devotion")] };
  const table = await openSkirmish({ users: ["gm"], isolde });
  const { game, RollTable } = table.gm;
  const { api, isolde: actor, goblins } = seat(table.gm);
  const firstRow = async (spell) => {
    const card = await api.cast({ actor, spell, targets: [goblins[0]], override: true });
    const rows = /"backlash":\[.*?"name":"([^"]*)"/.exec(JSON.stringify(unpack(card.system.action)));
    await api.undo({ message: card });
    return rows?.[1];
  };
  Object.assign(game.i18n.translations.IRONTITHE.Roll, { miscast: "Patzer", wrath: "Zorn" });
  const shipped = await game.packs.get("irontithe.tables").getDocuments();
  const wrath = shipped.find(({ name }) => name === "Wrath");
  for (const [place, one] of shipped.entries()) one.updateSource({ name: `Tabelle ${place}` });
  expect([await firstRow("Wizardry"), await firstRow("Devotion")]).toEqual(["Nosebleed", "A Cold Silence"]);

  const results = (name) => [{ name, range: [1, 10] }];
  await RollTable.create({ name: "Miscast", formula: "1d10", results: results("Frogs") });
  await RollTable.create({ ...game.tables.fromCompendium(wrath), name: "Godly Ire", results: results("Locusts") });
  expect([await firstRow("Wizardry"), await firstRow("Devotion")]).toEqual(["Frogs", "Locusts"]);
});

it("knows each shipped ability by the same slug once it has been translated", async () => {
  const { game, Item } = (await openTable()).gm;
  const slugsOf = (item) => item.system.listAbilities().map(({ slug }) => slug);
  for (const pack of ["masteries", "bloodlines", "equipment", "spells"]) {
    for (const item of await game.packs.get(`irontithe.${pack}`).getDocuments()) {
      const translated = JSON.stringify(item.toObject()).replaceAll(/"name":"(?=[^"])/g, "$&Der ");
      expect(slugsOf(new Item.implementation(JSON.parse(translated))), item.name).toEqual(slugsOf(item));
    }
  }
});
