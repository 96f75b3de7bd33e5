import { expect, it, vi } from "vitest";
import { eachGeneration, openTable, userIdOf } from "../../support/table.ts";

const buttons = (client, what) => client.document.querySelectorAll(`#chat [data-welcome="${what}"]`);
const titles = ({ document }) =>
  [...document.querySelectorAll(".journal-sheet .window-title")].map((one) => one.textContent);

/** The greeting follows the election of a GM's tab, which takes a moment. */
async function openNewWorld(options) {
  const table = await openTable({ greet: true, ...options });
  await vi.waitUntil(() => table.gm.game.settings.get("irontithe", "greeted"), { timeout: 20_000 });
  await table.settle();
  return table;
}

async function click(table, element) {
  element.click();
  await table.settle();
}

eachGeneration("a new world", (generation) => {
  it("greets its GMs once, whoever joins, and not again once the card is deleted", async () => {
    const table = await openNewWorld({ generation, users: ["player1", "gm", "gm", "gm2"] });
    expect(table.clients.map((client) => buttons(client, "adventure").length)).toEqual([0, 1, 1, 1]);
    await click(table, buttons(table.gm2, "rules")[0]);
    expect(titles(table.gm2).join()).toContain("Quick Start");

    await table.gm.game.messages.contents[0].delete();
    const later = await openNewWorld({ generation, world: table.snapshot() });
    const actor = await later.gm.game.system.api.importActor({ type: "character", name: "Maud" });
    const roll = await later.gm.game.system.api.test({ actor, characteristic: "agility" });
    expect(later.gm.game.messages.map(({ id }) => id)).toEqual([roll.id]);
  });

  it("posts no second card when the first GM left before the world was marked", async () => {
    const { messages } = (await openNewWorld({ generation })).snapshot();
    const { gm } = await openNewWorld({ generation, world: { messages } });
    expect(gm.game.messages.size).toBe(1);
  });

  it("imports the adventure in one click, and never overwrites it unasked", async () => {
    const table = await openNewWorld({ generation });
    const { gm } = table;
    const [button] = buttons(gm, "adventure");
    button.click();
    await click(table, button);
    expect(gm.game.scenes.active.tokens.size).toBeGreaterThan(10);
    expect(titles(gm).join()).toContain("GM’s Notes");
    expect(gm.document.querySelector("dialog")).toBeNull();

    const hedda = gm.game.actors.getName("Hedda Coldiron");
    await hedda.update({ name: "Played" });
    await click(table, button);
    expect([button.textContent, hedda.name]).toEqual(["Open the GM’s notes", "Played"]);

    await gm.game.scenes.active.delete();
    expect(button.textContent).toBe("Import the adventure");
    await click(table, button);
    await click(table, gm.document.querySelector('dialog [data-action="no"]'));
    expect([hedda.name, gm.game.scenes.size]).toEqual(["Played", 0]);

    await click(table, button);
    await click(table, gm.document.querySelector('dialog [data-action="yes"]'));
    expect([hedda.name, gm.game.scenes.size]).toEqual(["Hedda Coldiron", 1]);
  });

  it("as the demonstration, gives two players a party and has the first fight ready to roll", async () => {
    const { gm } = await openTable({ generation, demo: true });
    await vi.waitFor(() => expect(buttons(gm, "adventure")[0].textContent).toBe("Open the GM’s notes"));
    const party = gm.game.actors.filter(({ type }) => type === "character");
    const owned = (user) => party.filter(({ ownership }) => ownership[userIdOf(user)] === 3);
    expect([owned("player1").length, owned("player2").length]).toEqual([2, 2]);
    expect(owned("player1")).toContain(gm.game.users.get(userIdOf("player1")).character);
    const seen = gm.game.scenes.active.tokens.filter(({ hidden }) => !hidden);
    expect([gm.game.combat.started, gm.game.combat.combatants.size]).toEqual([false, seen.length]);
  });
});
