import { expect, it } from "vitest";
import { openSkirmish, seat, woundsOf } from "../../support/skirmish.ts";
import { eachGeneration, userIdOf } from "../../support/table.ts";

function stab(table, more = {}) {
  const { api, goblin, isolde } = seat(table.gm);
  return api.attack({ actor: goblin, weapon: "Knife", targets: [isolde], ...more });
}
function react(client, message, who, reaction) {
  const view = seat(client);
  return view.api.react({ message: message.id, actor: view[who], reaction });
}

eachGeneration("a card that waits", (generation) => {
  it("H4, H6: takes the owner's Dodge on the GM's card after a reload, and refuses anyone else's", async () => {
    const table = await openSkirmish({ generation });
    const dice = table.dice(8);
    const message = await stab(table);
    await table.player2.reload();
    await expect(react(table.player1, message, "isolde", "Dodge")).rejects.toThrow("You do not own Isolde");
    expect([message.system.outcome, woundsOf(seat(table.gm).isolde)]).toEqual(["pending", 20]);
    await react(table.player2, message, "isolde", "dodge");
    await table.settle();
    dice.done();
    expect([message.system.outcome, woundsOf(seat(table.gm).isolde)]).toEqual(["failure", 20]);
  });

  it("H6: counts the first of two owners' answers", async () => {
    const table = await openSkirmish({ generation, latency: 5 });
    await seat(table.gm).isolde.update({ ownership: { [userIdOf("player1")]: 3 } });
    table.dice(8);
    const message = await stab(table);
    await table.settle();
    const answers = await Promise.allSettled([
      react(table.player1, message, "isolde", "Dodge"),
      react(table.player2, message, "isolde", "Dodge"),
    ]);
    expect(answers.map(({ status }) => status)).toEqual(["fulfilled", "rejected"]);
    await expect(react(table.player2, message, "isolde", "Pass")).rejects.toThrow("not waiting");
    expect([woundsOf(seat(table.gm).isolde), seat(table.gm).isolde.system.counters[0].value]).toEqual([20, 1]);
  });

  it("queues later attacks behind it, which then meet the defender as they are left", async () => {
    const table = await openSkirmish({ generation });
    const dice = table.dice(8, 8, 5);
    const first = await stab(table);
    const second = await stab(table);
    expect([second.system.status, second.system.offers.length, second.rolls.length]).toEqual(["queued", 0, 0]);
    await table.settle();
    await react(table.player2, first, "isolde", "Dodge");
    await table.settle();
    dice.done();
    expect([second.system.outcome, second.rolls[0].total, woundsOf(seat(table.gm).isolde)]).toEqual([
      "success",
      10,
      16,
    ]);
  });

  it("frees the queue when it is undone or deleted", async () => {
    const table = await openSkirmish({ generation });
    table.dice(8, 8, 8);
    const cards = [await stab(table), await stab(table), await stab(table)];
    await seat(table.gm).api.undo({ message: cards[0] });
    await table.settle();
    expect(cards.map(({ system }) => system.status)).toEqual(["undone", "waiting", "queued"]);
    await cards[1].delete();
    await table.settle();
    expect(cards[2].system.status).toBe("waiting");
  });

  it("H3: lets each player roll their own resistance to one blast, at the same time", async () => {
    const table = await openSkirmish({ generation, latency: 5 });
    const { api, goblin, maud, isolde, goblins } = seat(table.gm);
    const scripts = [table.gm.dice(5, 9), table.player1.dice(2), table.player2.dice(9)];
    const message = await api.cast({ actor: goblin, spell: "Blast", targets: [maud, isolde, goblins[1]] });
    await table.settle();
    expect(message.system.offers).toHaveLength(2);
    await Promise.all([react(table.player2, message, "isolde", "Roll"), react(table.player1, message, "maud", "Roll")]);
    await table.settle();
    for (const script of scripts) script.done();
    expect([maud, isolde, goblins[1].actor].map(woundsOf)).toEqual([14, 16, 23]);
  });

  it("H4: offers a counter-cast to a player, and Undo takes all of it back", async () => {
    const table = await openSkirmish({ generation });
    const { api, goblin, maud, isolde } = seat(table.gm);
    await api.act({ actor: isolde, action: "Reactive Stance" });
    const message = await api.cast({ actor: goblin, spell: "Hex", targets: [maud] });
    await table.settle();
    const dice = table.dice(8, 5, 9);
    await react(table.player2, message, "isolde", "Counter-Cast");
    dice.done();
    expect([maud, isolde, goblin].map(woundsOf)).toEqual([23, 16, 26]);
    await api.undo({ message });
    expect([maud, isolde, goblin].map(woundsOf)).toEqual([23, 20, 30]);
  });
});
