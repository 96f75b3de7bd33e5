import { expect, it } from "vitest";
import { openSkirmish, seat } from "../../../support/skirmish.ts";
import { eachGeneration, openTable, userIdOf } from "../../../support/table.ts";

async function open(table, client, kind) {
  await client.game.system.api.browse({ kind });
  const { document, Event } = client.window;
  const find = (selector) => document.querySelector(`#irontithe-browser ${selector}`);
  const enter = async (selector, value, type) => {
    find(selector).value = value;
    find(selector).dispatchEvent(new Event(type, { bubbles: true }));
    await table.settle();
  };
  return {
    find,
    names: () => [...find("ul").querySelectorAll("[data-uuid]")].map((row) => row.dataset.name),
    search: (text) => enter("[type=search]", text, "input"),
    async filter(values) {
      for (const [id, value] of Object.entries(values)) await enter(`[data-filter="${id}"]`, value, "change");
    },
    async click(selector) {
      find(selector).click();
      await table.settle();
    },
  };
}

async function homebrew({ gm }, type, entries) {
  const { CompendiumCollection } = gm.window.foundry.documents.collections;
  const pack = await CompendiumCollection.createCompendium({ type, label: "Mine" });
  await gm.window[type].createDocuments(entries, { pack: pack.collection });
  return pack;
}

const spell = (name, discipline, tn, ap) => ({ type: "spell", name, system: { discipline, tn, ap } });
const SPELLS = [spell("Zz Ash", "ki", 6, 1), spell("Zz Bolt", "ki", 12, 2), spell("Zz Cure", "devotion", 12, 0)];

eachGeneration("the compendium browser", (generation) => {
  it("opens from either sidebar tab, with one button in each", async () => {
    const table = await openTable({ generation });
    const { document, ui } = table.gm.window;
    for (const [tab, kind] of [
      ["compendium", "spells"],
      ["actors", "creatures"],
    ]) {
      await ui[tab].render({ force: true });
      await ui[tab].render({ force: true });
      const buttons = ui[tab].element.querySelectorAll("[data-irontithe=browse]");
      expect(buttons).toHaveLength(1);
      buttons[0].click();
      await expect.poll(() => document.querySelector("#irontithe-browser [aria-current]")?.dataset.kind).toBe(kind);
    }
    await expect(table.gm.game.system.api.browse({ kind: "hats" })).rejects.toThrow(/hats.*spells/);
  });

  it("searches and filters spells across a GM's pack and the world, loading no document", async () => {
    const table = await openTable({ generation, users: ["gm", "gm2"] });
    await homebrew(table, "Item", SPELLS);
    await table.gm.Item.create(spell("Zz <b>Dust</b>", "ki", 18, 2));
    await table.settle();
    const browser = await open(table, table.gm2, "spells");
    await browser.search("zZ");
    expect(browser.names()).toEqual(["Zz <b>Dust</b>", "Zz Ash", "Zz Bolt", "Zz Cure"]);
    expect(browser.find("li b").textContent).toBe("Zz <b>Dust</b>");
    await browser.filter({ leastTn: "12", mostTn: "12" });
    expect(browser.names()).toEqual(["Zz Bolt", "Zz Cure"]);
    await browser.filter({ mostTn: "abc", ap: "0" });
    expect([browser.find('[data-filter="mostTn"]').value, ...browser.names()]).toEqual(["12", "Zz Cure"]);
    await browser.filter({ ap: "", mostTn: "", discipline: "ki", source: "world" });
    expect(browser.names()).toEqual(["Zz <b>Dust</b>"]);
    expect(table.gm2.game.packs.get("irontithe.spells").size).toBe(0);
  });

  it("filters skills, gear and creatures", async () => {
    const table = await openTable({ generation });
    await table.gm.Item.create({ type: "mastery", name: "Tumbler", system: { requires: ["agility:2|stealth"] } });
    const browser = await open(table, table.gm, "skills");
    await browser.filter({ characteristic: "agility" });
    expect(browser.names()).toEqual(expect.arrayContaining(["Evasion", "Tumbler"]));
    expect(browser.names()).not.toContain("Wizardry");

    await browser.click('[data-kind="gear"]');
    await browser.filter({ type: "weapon", category: "edged", leastPrice: "20", mostPrice: "20" });
    expect(browser.names()).toContain("Longsword");
    await browser.filter({ mostPrice: "19,5" });
    expect(browser.names()).toEqual([]);

    await browser.click('[data-kind="creatures"]');
    await browser.filter({ trait: "undead", tier: "minion" });
    expect(browser.names()).toContain("Barrow Skeleton");
    await browser.filter({ trait: "", tier: "elite" });
    expect(browser.names()).not.toContain("Barrow Skeleton");
  });

  it("filters creatures by strength, and gives a power to the GM's own creature", async () => {
    const table = await openSkirmish({ generation, users: ["gm"] });
    const browser = await open(table, table.gm, "creatures");
    const strengths = [...browser.find('[data-filter="strength"]').options].map(({ text }) => text);
    expect(strengths).toEqual(["Any", "For new characters", "For 300 XP", "For 700 XP", "For 1,200 XP"]);
    await browser.filter({ strength: "700", tier: "boss" });
    expect(browser.names()).toEqual(["The Horned Khan", "The Lich Assessor", "The Tithe Worm"]);
    await browser.filter({ strength: "0" });
    expect(browser.names()).toContain("Barrow King");

    const { api, goblins, goblin } = seat(table.gm);
    goblins[0].object.control();
    await browser.click('[data-kind="powers"]');
    await browser.filter({ moment: "bloodied" });
    await browser.click('[data-name="Enrage"] [data-action="take"]');
    const before = goblin.getRollData().defense;
    await api.affect({ targets: [goblins[0]], damage: "20" });
    await table.settle();
    expect(goblin.getRollData().defense).toBe(before - 2);
  });

  it("shows a player nothing that is hidden from them, and follows changes while open", async () => {
    const table = await openTable({ generation, users: ["gm", "player1"] });
    const pack = await homebrew(table, "Item", SPELLS);
    const ownership = { [userIdOf("player1")]: 1 };
    await table.gm.Actor.create({ type: "creature", name: "Old Man", ownership, system: { traits: ["undead"] } });
    await table.gm.Item.create(spell("Zz Secret", "ki", 5, 1));
    await table.settle();
    const browser = await open(table, table.player1, "creatures");
    expect(browser.names()).toEqual([]);
    expect(browser.find("[data-application-part]").textContent).not.toMatch(/Bestiary|Undead/);

    await browser.click('[data-kind="spells"]');
    await browser.search("zz");
    await table.gm.Item.create(spell("Zz Echo", "ki", 5, 1), { pack: pack.collection });
    await expect.poll(browser.names).toEqual(["Zz Ash", "Zz Bolt", "Zz Cure", "Zz Echo"]);
    await browser.filter({ source: pack.collection });
    await pack.configure({ ownership: { PLAYER: "NONE", TRUSTED: "NONE", ASSISTANT: "OWNER" } });
    await expect.poll(browser.names).toEqual([]);
    expect(browser.find("[data-application-part]").textContent).not.toContain("Mine");
  });

  it("opens a row's sheet, and adds it to the user's character", async () => {
    const table = await openSkirmish({ generation, users: ["gm", "player2"] });
    const { player2 } = table;
    const { isolde } = seat(player2);
    const browser = await open(table, player2, "gear");
    await browser.search("longsword");
    await browser.click('[data-name="Longsword"] [data-action="open"]');
    expect(player2.window.document.querySelector(".item-sheet h2").textContent).toBe("Longsword");
    await browser.click('[data-name="Longsword"] [data-action="take"]');
    expect(player2.window.document.querySelector("#notifications").textContent).toContain("Select a token");
    await player2.game.user.update({ character: isolde.id });
    await browser.click('[data-name="Longsword"] [data-action="take"]');
    player2.document.querySelector("dialog [data-action=free]").click();
    await table.settle();
    expect(isolde.items.filter(({ name }) => name === "Longsword")).toHaveLength(1);
  });

  it("places creatures side by side from one import, and arms only the selected token", async () => {
    const table = await openSkirmish({ generation, users: ["gm"] });
    const { game } = table.gm;
    const browser = await open(table, table.gm, "creatures");
    await browser.search("barrow skeleton");
    browser.find('[data-action="take"]').click();
    await browser.click('[data-action="take"]');
    const placed = game.scenes.active.tokens.filter(({ name }) => name.startsWith("Barrow Skeleton"));
    expect(new Set(placed.map(({ x }) => x)).size).toBe(2);
    expect(game.actors.filter(({ name }) => name === "Barrow Skeleton")).toHaveLength(1);

    placed[0].object.control();
    await browser.click('[data-kind="gear"]');
    await browser.search("longsword");
    await browser.click('[data-name="Longsword"] [data-action="take"]');
    expect(placed.map(({ actor }) => Boolean(actor.items.getName("Longsword")))).toEqual([true, false]);
  });
});
