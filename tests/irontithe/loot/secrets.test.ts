import { expect, it } from "vitest";
import { eachGeneration } from "../../support/table.ts";
import { click, market, opened, openMarket, RAPIER } from "./support.ts";

const TRUTHS = /Thirst|Keen Edge|Ever sharp|Parched|It drinks|abbot|Cursed|>400</;
const CURSE = /Curse of Thirst|Parched|abbot|Cursed/;

eachGeneration("an item with secrets", (generation) => {
  const open = async (skills) => {
    const table = await openMarket({ generation, users: ["gm", "player1"], maud: { items: [RAPIER], skills } });
    const seen = market(table.player1);
    return { table, ...seen, rapier: seen.maud.items.find(({ type }) => type === "weapon") };
  };

  it("works unnamed, and stays in hand", async () => {
    const { table, api, maud, isolde, goblins, rapier } = await open();
    expect([rapier.name, rapier.system.price, maud.getRollData().defense]).toEqual(["Tarnished Rapier", 15, 4]);
    const changes = [{ key: "system.bonuses.initiative", mode: 2, value: "3" }];
    await market(table.gm)
      .maud.items.get(rapier.id)
      .createEmbeddedDocuments("ActiveEffect", [{ name: "Thirsty Haste", transfer: true, changes }]);
    await table.settle();
    expect(maud.getRollData().initiative).toBe(3);
    await opened(table, maud);
    expect(table.player1.document.body.innerHTML).not.toMatch(TRUTHS);
    table.dice(5, 4);
    const card = await api.attack({ actor: maud, weapon: rapier, targets: [goblins[0]] });
    expect(card.rolls[0].total).toBe(5 + 3 + 2);
    const sheet = await opened(table, maud, "gear");
    await click(table, sheet, `[data-tab=gear] [data-item-id="${rapier.id}"] [data-action=expand]`);
    expect((await opened(table, rapier)).querySelector("[data-action=toggleEditing]")).toBeNull();
    expect(table.player1.document.body.innerHTML).not.toMatch(TRUTHS);
    const own = await opened(table, market(table.gm).maud.items.get(rapier.id));
    expect(own.textContent).toMatch(/Thirstblade.*The abbot wants it.*Curse of Thirst/s);

    await click(table, sheet, "[data-tab=gear] [data-action=equip]");
    await click(table, sheet, "[data-tab=gear] [data-action=deleteItem]");
    expect([rapier.system.equipped, table.player1.document.querySelector("dialog[open]")]).toEqual([true, null]);
    await expect(api.give({ actor: maud, to: isolde, item: rapier })).rejects.toThrow("will not come off");
    await maud.createEmbeddedDocuments("Item", [{ type: "weapon", name: "Maul", system: { twoHanded: true } }]);
    await expect(api.attack({ actor: maud, weapon: "Maul", targets: [goblins[0]] })).rejects.toThrow("cannot let go");
  });

  it("is named by Evaluate, once between rests, with its curse still unknown", async () => {
    const { table, api, maud, rapier } = await open({ Evaluate: 2 });
    table.dice(6, 7);
    await api.examine({ actor: maud, item: rapier });
    await table.settle();
    expect(table.player1.document.body.innerHTML).not.toMatch(TRUTHS);
    await expect(api.examine({ actor: maud, item: rapier })).rejects.toThrow("already examined");
    await api.rest({ actor: maud, kind: "long" });
    const card = await api.examine({ actor: maud, item: rapier });
    expect([rapier.name, rapier.system.price]).toEqual(["Thirstblade", 400]);
    expect((await opened(table, rapier)).textContent).toContain("Keen Edge");
    await opened(table, maud, "gear");
    expect(table.player1.document.body.innerHTML).not.toMatch(CURSE);
    await table.gm.game.system.api.undo({ message: card.id });
    await table.settle();
    expect(rapier.name).toBe("Tarnished Rapier");
  });

  it.each([
    [3, [6]],
    [6, []],
  ])("shows its curse to Evaluate %i, in a chest too", async (points, faces) => {
    const { table, api, maud, chest, rapier } = await open({ Evaluate: points });
    const gm = market(table.gm);
    await gm.api.give({ actor: gm.maud, to: gm.chest, item: rapier.id });
    await table.settle();
    const dice = table.dice(...faces);
    await api.examine({ actor: maud, item: chest.items.getName("Tarnished Rapier") });
    await table.settle();
    dice.done();
    expect((await opened(table, chest.items.getName("Thirstblade"))).textContent).toContain("Curse of Thirst");
    expect(table.player1.document.querySelector(".chat-log").textContent).toContain("Thirstblade is cursed.");
  });

  it("is revealed by the GM's click", async () => {
    const { table, rapier } = await open();
    await click(table, await opened(table, market(table.gm).maud, "gear"), "[data-action=identify]");
    expect([rapier.name, rapier.system.secret.curseKnown]).toEqual(["Thirstblade", false]);
  });
});
