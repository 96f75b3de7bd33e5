import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { eachGeneration, openTable, userIdOf } from "../../support/table.ts";

const BLOCKS = readFileSync(new URL("../../fixtures/import/blocks.txt", import.meta.url), "utf8");
const edits = ({ writes }) => writes.filter(({ documentName }) => documentName !== "Setting");

/** A document's data, less what belongs to one world. */
const dataOf = ({ name, type, system, items }) => {
  const { wounds, ap, ...rest } = system.toObject();
  return JSON.parse(
    JSON.stringify({ name, type, ...rest, wounds: wounds?.max, ap: ap?.max ?? ap, items: items?.map(dataOf) }),
  );
};

eachGeneration("importing", (generation) => {
  it("H28: makes a creature that can attack and a spell, and says what it could not read", async () => {
    const table = await openTable({ generation });
    const { api } = table.gm.game.system;
    const { documents, problems } = await api.importText({ text: `${BLOCKS}\nOgre\nWounds: lots  Defense 8` });
    const [wight, stalker, dart] = documents;
    expect(problems).toEqual(["Line 17, Wounds, Ogre: “lots” is not a number."]);
    expect(wight.getRollData()).toMatchObject({
      defense: 8,
      mitigation: { physical: 2 },
      wounds: { value: 60 },
      resist: 2,
    });
    expect([dart.type, dart.system.tn, dart.system.damage, table.gm.game.actors.size]).toEqual([
      "spell",
      7,
      "1d10+2",
      2,
    ]);
    table.dice(4, 6);
    await api.attack({ actor: wight, weapon: "Grave Blade", targets: [stalker] });
    expect(stalker.system.wounds.value).toBe(26);
  });

  it("notes a spare column and a row of totals, and calls neither a problem", async () => {
    const { gm } = await openTable({ generation });
    const text = "Name,Wounds,Defense,Page\nImp,5,6,12\nTotal,5,6,";
    const { documents, problems, notes } = await gm.game.system.api.importText({ text });
    expect([documents.map(({ name }) => name), problems]).toEqual([["Imp"], []]);
    expect(notes).toEqual([expect.stringContaining("Row 1, column D: “Page”"), expect.stringContaining("Row 3")]);
  });

  it("notes, once, an immunity that stops nothing", async () => {
    const { gm } = await openTable({ generation });
    const text = ["Imp", "Sprite"]
      .map((name) => `${name}\nWounds 5 Defense 6\nImmune: Fear, fire, posion`)
      .join("\n\n");
    expect((await gm.game.system.api.importText({ text })).notes).toEqual(["Immunity to “posion” stops nothing"]);
  });

  it("H30: changes only the mended figure the second time, and nothing the third", async () => {
    const table = await openTable({ generation });
    const { api } = table.gm.game.system;
    const [wight] = (await api.importText({ text: BLOCKS })).documents;
    await wight.update({ img: "icons/svg/skull.svg", ownership: { [userIdOf("player1")]: 2 }, system: { fear: 6 } });
    await wight.createEmbeddedDocuments("Item", [{ type: "ability", name: "Wail" }]);
    const text = BLOCKS.replace("Wounds 60", "Wounds 70").replace("+3 to hit", "+4 to hit");
    expect((await api.importText({ text })).documents[0]).toBe(wight);
    expect([wight.img, wight.ownership[userIdOf("player1")], wight.system.fear, wight.system.wounds.max]).toEqual([
      "icons/svg/skull.svg",
      2,
      6,
      70,
    ]);
    expect([wight.items.map(({ name }) => name), wight.system.weapons[0].toHit]).toEqual([["Grave Blade", "Wail"], 4]);

    table.writes.length = 0;
    await api.importText({ text });
    expect(edits(table)).toEqual([]);
    await api.importText({ text, existing: "copy" });
    expect(table.gm.game.actors.size).toBe(4);
  });

  it("edits, adds and deletes powers as a sheet does, for every user, and counts their uses", async () => {
    const table = await openTable({ generation, users: ["gm", "gm2"] });
    const { api } = table.gm.game.system;
    const block = (powers) => ({ text: `Imp\nWounds 9 Defense 6\n${powers}` });
    const [imp] = (await api.importText(block("Bite: +1 to hit, 1d6 damage\nHiss: It hisses."))).documents;
    await table.settle();
    const [bite, hiss] = table.gm2.game.actors.get(imp.id).items.map(({ sheet }) => sheet);
    for (const sheet of [bite, hiss]) await sheet.render({ force: true });
    const heard = [];
    for (const hook of ["createItem", "updateItem", "deleteItem"])
      table.gm2.Hooks.on(hook, ({ name }) => heard.push(`${hook} ${name}`));

    await api.importText(block("Bite: +1 to hit, 2d8 damage, 0 AP\nDetonate (1/Day). It bursts."));
    await table.settle();
    expect(heard).toEqual(["createItem Detonate", "updateItem Bite", "deleteItem Hiss"]);
    expect([bite.element.textContent, hiss.rendered]).toEqual([expect.stringContaining("Deals 2d8 damage"), false]);
    expect(imp.system.weapons[0].ap).toBe(0);
    await api.act({ actor: imp, action: "Detonate" });
    await expect(api.act({ actor: imp, action: "Detonate" })).rejects.toThrow("Detonate");
  });

  it("leaves a hand-made namesake alone unless told otherwise, and refuses a player", async () => {
    const { gm, player1 } = await openTable({ generation, users: ["gm", "player1"] });
    const own = await gm.Actor.create({ type: "creature", name: "Barrow Wight" });
    await gm.game.system.api.importText({ text: BLOCKS });
    expect(own.system.wounds.max).toBe(20);
    await gm.game.system.api.importText({ text: BLOCKS, existing: "update" });
    expect(own.system.wounds.max).toBe(60);
    await expect(player1.game.system.api.importText({ text: BLOCKS })).rejects.toThrow("Only a GM");
  });

  it("H28: makes nothing of an entry whose Automation is invalid", async () => {
    const { gm } = await openTable({ generation });
    const text =
      'Imp\nWounds 5 Defense 6\nAutomation: {"items":[{"name":"Claw","type":"weapon","system":{"category":"no"}}]}';
    const { documents, problems } = await gm.game.system.api.importText({ text });
    expect([documents.length, problems.length, gm.game.actors.size]).toEqual([0, 1, 0]);
  });
});

it.each(["table", "blocks"])("exports every shipped entry as %s that import again unchanged", async (form) => {
  const table = await openTable();
  const { packs, system } = table.gm.game;
  const shipped = await Promise.all(
    ["bestiary", "spells", "equipment"].map((name) => packs.get(`irontithe.${name}`).getDocuments()),
  );
  const originals = ["creature", "spell", "weapon", "armour", "shield"].flatMap((kind) =>
    shipped.flat().filter(({ type }) => type === kind),
  );
  const text = await system.api.exportText({ documents: originals, form });
  const { documents, problems } = await system.api.importText({ text });
  expect(problems).toEqual([]);
  const sorted = (list) =>
    list.map(dataOf).map((data) => ({ ...data, items: data.items?.toSorted((a, b) => a.name.localeCompare(b.name)) }));
  expect(sorted(documents)).toEqual(sorted(originals));
  table.writes.length = 0;
  await system.api.importText({ text });
  expect(edits(table)).toEqual([]);
});
