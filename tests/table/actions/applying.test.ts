import { expect, it } from "vitest";
import { openSkirmish, seat, woundsOf } from "../../support/skirmish.ts";
import { eachGeneration } from "../../support/table.ts";

const swing = (client, more = {}) => {
  const { api, maud, goblins } = seat(client);
  return api.attack({ actor: maud, weapon: "Longsword", targets: [goblins[0]], ...more });
};
const everyGoblin = (client) => seat(client).goblins.map(({ actor }) => woundsOf(actor));

eachGeneration("applying and undoing", (generation) => {
  it("H9: lands a player's hit with no click from the GM, on that token alone, in two writes", async () => {
    const table = await openSkirmish({ generation });
    const dice = table.player1.dice(5, 6);
    table.writes.length = 0;
    const card = await swing(table.player1);
    await table.settle();
    dice.done();
    expect(table.writes).toHaveLength(2);
    expect([card.author.name, card.system.outcome, card.rolls[0].total]).toEqual(["Player 1", "success", 8]);
    await table.player2.reload();
    for (const client of table.clients) expect(everyGoblin(client)).toEqual([23, 30, 30]);
    expect(woundsOf(table.gm.game.actors.getName("Goblin"))).toBe(30);
  });

  it("H1: applies once with two GMs, an assistant and a second tab, and goes on as each one leaves", async () => {
    const table = await openSkirmish({ generation, users: ["gm", "gm2", "assistant", "player1"] });
    const second = await table.join("gm");
    let left = 30;
    for (const leaver of [table.gm, table.gm2, second, undefined]) {
      table.dice(5, 1);
      await swing(table.player1);
      await table.settle();
      expect(everyGoblin(table.player1)[0]).toBe((left -= 2));
      // A closing tab says goodbye; jsdom leaves that event to us.
      leaver?.window.dispatchEvent(new leaver.Event("pagehide"));
      await leaver?.leave();
    }
    expect(table.player1.game.messages.size).toBe(4);
  });

  it("H1: loses nothing and repeats nothing when the executor leaves at any point of a request", async () => {
    for (const writes of [0, 1, 2]) {
      const table = await openSkirmish({ generation, users: ["gm", "gm2", "player1"] });
      table.player1.dice(5, 6);
      table.writes.length = 0;
      const asked = swing(table.player1);
      while (table.writes.length < writes) await new Promise(setImmediate);
      await table.gm.leave();
      await asked;
      await table.settle();
      expect([everyGoblin(table.gm2)[0], table.gm2.game.messages.size]).toEqual([23, 1]);
      await table.close();
    }
  });

  it("H3: adds up hits that land together", async () => {
    const table = await openSkirmish({ generation, latency: 5 });
    const { api, isolde, goblins } = seat(table.player2);
    table.player1.dice(5, 3);
    table.player2.dice(4, 8);
    await Promise.all([swing(table.player1), api.cast({ actor: isolde, spell: "Spark", targets: [goblins[0]] })]);
    await table.settle();
    expect(everyGoblin(table.gm)[0]).toBe(20);
  });

  it("H2: holds results for the GM when asked to, and applies once however many click", async () => {
    const table = await openSkirmish({ generation, latency: 5 });
    await table.gm.game.settings.set("irontithe", "waitForGm", true);
    table.dice(5, 6);
    const message = await swing(table.player1);
    await expect(seat(table.player1).api.apply({ message })).rejects.toThrow("Only a GM");
    expect([message.system.outcome, everyGoblin(table.gm)[0]]).toEqual(["success", 30]);
    await Promise.all([1, 2, 3].map(() => seat(table.gm).api.apply({ message: message.id })));
    expect(everyGoblin(table.gm)[0]).toBe(23);
  });

  it("H5: works on a player's own actor with no GM, and keeps the rest until a GM joins", async () => {
    const table = await openSkirmish({ generation });
    await table.gm.leave();
    const { api, isolde, goblins } = seat(table.player2);
    await isolde.modifyTokenAttribute("wounds", -10, true);
    table.dice(4, 6, 4, 9);
    await api.cast({ actor: isolde, spell: "Mend", targets: [isolde] });
    const message = await api.cast({ actor: isolde, spell: "Spark", targets: [goblins[0]] });
    expect([woundsOf(isolde), message.system.status, everyGoblin(table.player2)[0]]).toEqual([16, "held", 30]);
    expect(table.player2.document.querySelector(".notification").textContent).toContain("A GM must be connected");
    await expect(api.apply({ message })).rejects.toThrow("A GM must be connected");

    const gm = await table.join("gm");
    await seat(gm).api.apply({ message: message.id });
    await api.apply({ message });
    await table.settle();
    expect(everyGoblin(gm)[0]).toBe(23);
  });

  it("H10: undoes what really changed, keeps later changes, and does nothing a second time", async () => {
    const table = await openSkirmish({ generation });
    const { api, maud, goblin } = seat(table.gm);
    const rend = { name: "Rend", target: "chosen", damage: "50", results: [{ do: "condition", what: "bleeding" }] };
    await goblin.createEmbeddedDocuments("Item", [{ type: "ability", name: "Rend", system: { abilities: [rend] } }]);
    await api.setCondition({ actor: maud, condition: "Bleeding", stacks: 2 });
    const message = await api.act({ actor: goblin, action: "Rend", targets: [maud] });
    expect([woundsOf(maud), maud.system.conditions]).toMatchObject([0, { bleeding: 3, unconscious: 1, prone: 1 }]);
    await api.setCondition({ actor: maud, condition: "Shaken", stacks: 1 });
    for (let clicks = 0; clicks < 2; clicks++) {
      await api.undo({ message });
      await table.settle();
      expect([woundsOf(maud), maud.system.conditions]).toMatchObject([
        23,
        { bleeding: 2, unconscious: 0, prone: 0, shaken: 1 },
      ]);
    }
  });

  it("lets a player undo their own Aim, but no roll", async () => {
    const table = await openSkirmish({ generation });
    const { api, maud } = seat(table.player1);
    await api.undo({ message: await api.act({ actor: maud, action: "Aim" }) });
    expect(maud.system.effects).toHaveLength(0);
    await expect(api.undo({ message: await swing(table.player1) })).rejects.toThrow("Only a GM");
  });

  it("H11: still applies rolled damage after the weapon and the attacker are deleted", async () => {
    const table = await openSkirmish({ generation });
    await table.gm.game.settings.set("irontithe", "waitForGm", true);
    table.dice(5, 6);
    const { id } = await swing(table.player1);
    await seat(table.gm).maud.delete();
    await table.gm.reload();
    await seat(table.gm).api.apply({ message: id });
    expect(everyGoblin(table.gm)[0]).toBe(23);
  });

  it("H20: crosses 0 in the same way by a token's bar and by a plain update", async () => {
    const table = await openSkirmish({ generation });
    const { maud } = seat(table.player1);
    const { isolde } = seat(table.player2);
    await maud.modifyTokenAttribute("wounds", -70, true);
    await isolde.update({ "system.wounds.value": -7 });
    await table.settle();
    for (const actor of [maud, isolde]) expect([woundsOf(actor), actor.system.conditions.unconscious]).toEqual([0, 1]);
    await maud.modifyTokenAttribute("wounds", 99);
    expect([woundsOf(maud), maud.system.conditions.unconscious]).toEqual([23, 0]);
  });

  it("fires its hooks, and lets a listener stop an action", async () => {
    const table = await openSkirmish({ generation });
    const heard = [];
    for (const hook of ["action", "undo"])
      table.player2.Hooks.on(`irontithe.${hook}`, () => heard.push([hook, everyGoblin(table.player2)[0]]));
    table.dice(5, 6);
    await seat(table.gm).api.undo({ message: (await swing(table.player1)).id });
    table.player1.Hooks.on("irontithe.preAction", () => false);
    await expect(swing(table.player1)).rejects.toThrow("stopped the action");
    await table.settle();
    expect(heard).toEqual([
      ["action", 23],
      ["undo", 30],
    ]);
  });

  it("H14: shows no result until 3D dice land, and no later than a fixed time", async () => {
    const table = await openSkirmish({ generation });
    table.gm.game.dice3d = {};
    table.dice(10, 8, 4, 6, 5, 3);
    const first = await swing(table.player1);
    expect([first.rolls.length, first.system.lines.length, first.system.outcome, everyGoblin(table.gm)[0]]).toEqual([
      4,
      0,
      "pending",
      30,
    ]);
    table.gm.Hooks.callAll("diceSoNiceRollComplete", first.id);
    await table.settle();
    expect([first.rolls.length, first.system.outcome, everyGoblin(table.gm)[0]]).toEqual([4, "success", 19]);
    await swing(table.player1);
    await expect.poll(() => everyGoblin(table.player1)[0], { timeout: 20_000 }).toBe(15);
  });
});
