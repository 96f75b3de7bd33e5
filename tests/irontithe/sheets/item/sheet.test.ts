import { expect, it } from "vitest";
import { eachGeneration, openTable, userIdOf } from "../../../support/table.ts";
import { openSheet } from "./support.ts";

const CONTROLS = "[data-application-part] :is(input, select, textarea, button, prose-mirror)";
const TYPES = "skill mastery spell weapon armour shield gear consumable bloodline ability".split(" ");
const SECRET = '<p>Plain.</p><section class="secret" id="secret-a"><p>Cursed.</p></section>';

eachGeneration("the item sheet", (generation) => {
  it("opens a blank item of every type in editing", async () => {
    const table = await openTable({ generation });
    for (const type of TYPES) {
      const sheet = await openSheet(table, await table.gm.Item.create({ type, name: type }));
      expect(sheet.control("name").value).toBe(type);
    }
  });

  it("shows every shipped item from its locked compendium, with no control and no write", async () => {
    const table = await openTable({ generation });
    const before = table.writes.length;
    for (const pack of table.gm.game.packs.filter(({ documentName }) => documentName === "Item")) {
      for (const item of (await pack.getDocuments()).filter(({ type }) => TYPES.includes(type))) {
        const { element } = await item.sheet.render({ force: true });
        expect(element.querySelector("h2").textContent).toBe(item.name);
        expect(element.querySelector(`${CONTROLS}:not(.prose *)`)).toBeNull();
        expect(element.textContent).not.toMatch(/IRONTITHE|undefined|\{\w+\}|@house/);
        await item.sheet.close();
      }
    }
    expect(table.writes).toHaveLength(before);
  });

  it("says in words what a skill's abilities do", async () => {
    const table = await openTable({ generation });
    const skills = await table.gm.game.packs.get("irontithe.skills").getDocuments({ name: "Evasion" });
    const dodge = (await openSheet(table, skills[0])).ability("dodge");
    expect(dodge.texts("[data-fact]")).toEqual(["Rank 3", "When hit", "1 AP", "Reaction", "1 per encounter"]);
    expect(dodge.texts("[data-mark]")).toEqual(["Automated"]);
    expect(dodge.texts("[data-summary] li")).toContain("Negates it");
  });

  it("gives an Observer no controls or secrets, and Limited no numbers", async () => {
    const table = await openTable({ generation, users: ["gm", "player1", "player2"] });
    const ownership = { [userIdOf("player1")]: 2, [userIdOf("player2")]: 1 };
    const { id } = await table.gm.Item.create({
      type: "weapon",
      name: "Fang",
      ownership,
      system: { description: SECRET },
    });
    await table.settle();
    const before = table.writes.length;
    for (const [user, numbers] of [
      ["player1", true],
      ["player2", false],
    ]) {
      const item = table[user].game.items.get(id);
      const sheet = await openSheet(table, item);
      expect(sheet.find(CONTROLS)).toBeNull();
      expect(item.sheet.element.innerHTML).toContain("Plain.");
      expect(item.sheet.element.innerHTML).not.toContain("Cursed");
      expect(sheet.find('[data-fact="damage"]') !== null).toBe(numbers);
      await item.sheet.close();
    }
    await table.settle();
    expect(table.writes).toHaveLength(before);
  });

  it("keeps half-typed text through someone else's change, and saves both", async () => {
    const table = await openTable({ generation, users: ["gm", "gm2"] });
    const item = await table.gm.Item.create({ type: "gear", name: "Rope" });
    const sheet = await openSheet(table, item);
    await sheet.click("addAbility");
    const elsewhere = table.gm2.game.items.get(item.id);
    for (const [path, price] of [
      ["text", 3],
      ["name", 4],
    ]) {
      const input = sheet.opened().control(path);
      input.focus();
      input.value = "Half typ";
      input.setSelectionRange(4, 4);
      await elsewhere.update({ "system.price": price });
      await table.settle();
      expect(input.ownerDocument.activeElement).toBe(input);
      expect([input.value, input.selectionStart, sheet.control("price").value]).toEqual(["Half typ", 4, `${price}`]);
      await sheet.opened().fill({ [path]: "Half typed" });
    }
    expect(item.system).toMatchObject({ price: 4, abilities: [{ name: "Half typed", text: "Half typed" }] });
  });

  it("saves rich text that was being written during a redraw", async () => {
    const table = await openTable({ generation });
    const item = await table.gm.Item.create({ type: "gear", name: "Rope" });
    const sheet = await openSheet(table, item);
    sheet.find("prose-mirror button").click();
    sheet.find("[contenteditable]").innerHTML = "<p>Fifty feet.</p>";
    await item.update({ "system.price": 2 });
    await sheet.click("toggleEditing");
    await sheet.click("save");
    expect(item.system).toMatchObject({ price: 2, description: "<p>Fifty feet.</p>" });
    expect(sheet.find("prose-mirror").textContent).toContain("Fifty feet.");
  });

  it("keeps a name as text", async () => {
    const table = await openTable({ generation });
    const name = `Ærin's "Fang" <b> & Co`;
    const item = await table.gm.Item.create({ type: "weapon", name: "Sword" });
    const sheet = await openSheet(table, item);
    await sheet.fill({ name });
    await sheet.click("addAbility");
    await sheet.fill({ name: sheet.control("name").value });
    await sheet.fill({ name: " " });
    await sheet.click("toggleEditing");
    expect([item.name, ...sheet.texts("h2, [data-ability] h3")]).toEqual([name, name, name]);
  });
});
