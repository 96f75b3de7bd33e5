import { expect, it } from "vitest";
import { eachGeneration } from "../../support/table.ts";
import { click, market, opened, openMarket, quantityHeld } from "./support.ts";

const coins = (...actors) => actors.map(({ system }) => system.coin);

eachGeneration("containers", (generation) => {
  it("give one dagger to two who grab it, and only while the chest is open", async () => {
    const table = await openMarket({ generation });
    const [one, two, gm] = [table.player1, table.player2, table.gm].map(market);
    const grabs = await Promise.allSettled([
      one.api.give({ actor: one.maud, from: one.chest, item: "Dagger" }),
      two.api.give({ actor: two.isolde, from: two.chest, item: "Dagger" }),
    ]);
    await table.settle();
    expect(grabs.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
    expect(quantityHeld(gm.maud, "Dagger") + quantityHeld(gm.isolde, "Dagger")).toBe(1);
    expect(gm.chest.items.getName("Dagger")).toBeUndefined();
    await gm.api.undo({ message: grabs.find(({ value }) => value).value.id });
    expect([gm.chest, gm.maud, gm.isolde].map(({ items }) => items.getName("Dagger")?.system.quantity)).toEqual([
      1,
      undefined,
      undefined,
    ]);

    const sheet = await opened(table, one.chest);
    expect(sheet.textContent).not.toMatch(/Wounds|Grapple/);
    await click(table, sheet, "[data-action=split]");
    expect(coins(gm.chest, gm.isolde, gm.maud)).toEqual([0, 33, 112]);
    await click(table, sheet, "[data-action=takeAll]");
    expect([gm.chest.items.size, quantityHeld(gm.maud, "Arrows")]).toEqual([0, 20]);
    await one.api.give({ actor: one.maud, to: one.chest, coins: 2 });
    await click(table, await opened(table, gm.chest), "[data-action=open]");
    await expect(one.api.give({ actor: one.maud, from: one.chest, coins: 1 })).rejects.toThrow(
      "not yours to take from",
    );
  });

  it("buy and sell for an Observer, at the markup and as haggled", async () => {
    const table = await openMarket({ generation, maud: { skills: { Evaluate: 1, Deception: 1 } } });
    const { api, maud, forge } = market(table.player1);
    const gm = market(table.gm);
    await expect(api.give({ actor: maud, from: forge, item: "Longsword" })).rejects.toThrow("not yours");
    await expect(api.purchase({ actor: maud, from: forge, item: "Full Plate" })).rejects.toThrow(
      "Maud does not have 2250",
    );
    await expect(api.purchase({ actor: maud, from: forge, item: "Arrows", quantity: 21 })).rejects.toThrow("that many");
    const card = await api.purchase({ actor: maud, from: forge, item: "longsword" });
    expect([card.system.outcome, maud.getRollData().coins, forge.system.coin]).toEqual(["success", 70, 60]);
    await api.sell({ actor: maud, to: forge, item: "Longsword" });
    expect(coins(maud, forge)).toEqual([80, 50]);

    table.dice(9, 2);
    await api.haggle({ actor: maud, shop: forge, skill: "Evaluate" });
    await api.haggle({ actor: maud, shop: forge, skill: "Deception" });
    await expect(api.haggle({ actor: maud, shop: forge, skill: "Seduction" })).rejects.toThrow("already tried");
    const sheet = await opened(table, forge);
    await click(table, sheet, '[aria-label="Buy Longsword"]');
    expect(coins(maud, forge)).toEqual([53, 77]);
    await gm.forge.update({ "system.coin": 1 });
    await expect(api.sell({ actor: maud, to: forge, item: "Longsword" })).rejects.toThrow("Forge does not have 11");
    await expect(gm.api.undo({ message: card.id })).rejects.toThrow("Forge has since spent");
  });

  it("are stocked from the browser's filter in one click, and stay out of a fight", async () => {
    const table = await openMarket({ generation, users: ["gm"] });
    const { api, forge, maud, goblins } = market(table.gm);
    await click(table, await opened(table, forge), "[data-action=stock]");
    const { element } = await api.browse({ search: "crossbow" });
    const listed = [...element.querySelectorAll("[data-uuid]")].map(({ dataset }) => dataset.name);
    for (let clicks = 0; clicks < 2; clicks++) await click(table, element, "[data-action=stock]");
    expect(listed).toContain("Heavy Crossbow");
    expect(
      forge.items
        .map(({ name }) => name)
        .slice(3)
        .sort(),
    ).toEqual(listed.sort());
    const combat = await api.startEncounter({ party: [maud], adversaries: goblins });
    await combat.createEmbeddedDocuments("Combatant", [{ actorId: forge.id }]);
    await combat.nextTurn();
    await table.settle();
    expect(combat.system.step).toBe(2);
  });

  it("list the spoils when a fight ends, for players who have no rights to the fallen", async () => {
    const table = await openMarket({ generation });
    const { api, maud, isolde, goblins } = market(table.gm);
    const combat = await api.startEncounter({ party: [maud, isolde], adversaries: goblins });
    for (const [place, { actor }] of goblins.entries()) {
      await actor.createEmbeddedDocuments("Item", [{ type: "gear", name: ["Idol", "Tooth", "Map"][place] }]);
      await actor.update({ "system.coin": 3.5, ...(place < 2 && { "system.wounds.value": 0 }) });
    }
    await table.settle();
    await combat.delete();
    await table.settle();
    const cardOf = (client) => client.document.querySelector(".chat-log [data-spoils]");
    const card = cardOf(table.player1);
    expect(card.textContent).toMatch(/Idol.*Tooth.*Coin: 7/s);
    expect(card.textContent).not.toMatch(/Map|Award XP/);
    await click(table, card, "[data-loot=take]");
    await click(table, card, "[data-loot=split]");
    await click(table, cardOf(table.player2), "[data-loot=stash]");
    const stash = table.gm.game.actors.getName("Party Stash");
    expect([quantityHeld(maud, "Idol"), quantityHeld(stash, "Tooth"), maud.system.coin + isolde.system.coin]).toEqual([
      1, 1, 127,
    ]);
    expect(card.textContent).toContain("Nothing here.");
    await click(table, cardOf(table.gm), "[data-loot=xp]");
    await click(table, table.gm.document, "dialog [data-action=ok]");
    expect([maud, isolde].map(({ system }) => system.ledger.at(-1).xp)).toEqual([25, 25]);
  });

  it("keep the spoils on their card when the fallen's tokens are deleted", async () => {
    const table = await openMarket({ generation, users: ["gm", "player1"] });
    const { api, maud, goblins } = market(table.gm);
    const combat = await api.startEncounter({ party: [maud], adversaries: goblins });
    for (const [place, { actor }] of goblins.entries()) {
      if (place < 2) await actor.createEmbeddedDocuments("Item", [{ type: "gear", name: ["Idol", "Tooth"][place] }]);
      await actor.update({ "system.coin": place, "system.wounds.value": 0 });
    }
    await table.settle();
    await combat.delete();
    await table.settle();
    const card = () => table.player1.document.querySelector(".chat-log [data-spoils]");
    await click(table, card(), "[data-loot=take]");
    await table.gm.game.scenes.active.deleteEmbeddedDocuments(
      "Token",
      goblins.map(({ id }) => id),
    );
    await expect.poll(() => card().textContent).toMatch(/Tooth Left on the field.*Coin: 3/s);
    await table.settle();
    for (const button of ["take", "split"]) await click(table, card(), `[data-loot=${button}]`);
    expect([quantityHeld(maud, "Idol"), quantityHeld(maud, "Tooth"), maud.system.coin]).toEqual([1, 1, 103]);
    expect(table.gm.game.actors.filter(({ name }) => name === "Left on the field")).toHaveLength(1);
  });

  it("keep the spoils though the GM has not drawn their card since a reload", async () => {
    const table = await openMarket({ generation, users: ["gm"] });
    const { api, maud, goblins } = market(table.gm);
    const [{ id, actor }] = goblins;
    const combat = await api.startEncounter({ party: [maud], adversaries: goblins });
    await actor.update({ "system.coin": 3, "system.wounds.value": 0 });
    await combat.delete();
    await expect.poll(() => table.gm.document.querySelector("[data-spoils]")).not.toBeNull();
    // As if it lay further back than the chat log first draws.
    await table.gm.game.messages.find(({ content }) => content.includes("data-spoils")).update({ content: "Old" });
    const { game } = await table.gm.reload();
    await game.scenes.active.deleteEmbeddedDocuments("Token", [id]);
    await expect.poll(() => game.actors.getName("Left on the field")?.system.coin).toBe(3);
  });

  it("ask how many, and change nothing if that is left blank", async () => {
    const table = await openMarket({ generation, users: ["gm", "player1"] });
    const { maud, forge } = market(table.player1);
    const { document } = table.player1;
    await click(table, await opened(table, forge), '[aria-label="Buy Arrows"]');
    expect(document.querySelector("dialog").textContent).toContain("Arrows: how many, of 20?");
    document.querySelector("dialog [name=amount]").value = "";
    await click(table, document, "dialog [data-action=ok]");
    expect([document.body.textContent, maud.system.coin]).toEqual([
      expect.stringContaining("No number was typed"),
      100,
    ]);
  });

  it("offer a player priced gear at its price, and tell of what is taken free", async () => {
    const table = await openMarket({ generation, users: ["gm", "player1"] });
    const { api, maud } = market(table.player1);
    await table.gm.game.users.get(table.player1.game.user.id).update({ character: maud.id });
    const { document } = table.player1;
    const add = async (name) =>
      click(
        table,
        (await api.browse({ kind: "gear", search: name })).element,
        `[data-name="${name}"] [data-action=take]`,
      );
    await add("Dagger");
    await click(table, document, "dialog [data-action=buy]");
    expect([maud.system.coin, quantityHeld(maud, "Dagger")]).toEqual([96, 1]);
    await add("Full Plate");
    expect(document.querySelector("dialog [data-action=buy]")).toBeNull();
    await click(table, document, "dialog [data-action=cancel]");
    expect(quantityHeld(maud, "Full Plate")).toBe(0);
    await add("Full Plate");
    await click(table, document, "dialog [data-action=free]");
    expect([maud.system.coin, quantityHeld(maud, "Full Plate")]).toEqual([96, 1]);
    expect(table.gm.document.querySelector(".chat-log").textContent).toContain(
      "Maud takes Full Plate without paying its price of 1500.",
    );
  });
});
