// The executor is lost after each of an action's writes in turn, and another GM, or the same one, takes over.
import { expect, it } from "vitest";
import { openSkirmish, seat } from "../../support/skirmish.ts";
import { eachGeneration } from "../../support/table.ts";
import { sendGift } from "./forging.ts";

const held = (actor, name) => actor.items.filter((item) => item.name === name).map(({ system }) => system.quantity);
const abilities = [{ slug: "drink", ap: 1, results: [{ do: "condition", what: "shaken", self: true }] }];
const items = [{ type: "consumable", name: "Tonic", slug: "tonic", quantity: 3, abilities }];

/** Gives the next executor. From the cut on, no write of the old one's is sent. */
async function cutAfter(table, writes, start) {
  const { gm } = table;
  table.writes.length = 0;
  // A card's actors are written without waiting for the server to take the card.
  let sent = 0;
  for (const hook of ["preCreateChatMessage", "preUpdateChatMessage"]) gm.Hooks.on(hook, () => void sent++);
  for (const hook of ["preUpdateActor", "preUpdateItem", "preCreateItem", "preDeleteItem"])
    gm.Hooks.on(hook, () => sent++ < writes);
  await start(gm).catch(() => undefined);
  await table.settle();
  expect(table.writes).toHaveLength(writes);
  await gm.leave();
  await table.settle();
  return table.gm2 ?? table.join("gm");
}

eachGeneration("an executor that is lost half way", (generation) => {
  const open = (users) => openSkirmish({ generation, users, maud: { items } });

  it.each([
    [1, ["gm", "gm2"]],
    [2, ["gm", "gm2"]],
    [2, ["gm"]],
  ])("leaves a consumable to be spent once, after %i writes among %j", async (writes, users) => {
    const table = await open(users);
    const drink = (gm) => seat(gm).api.act({ actor: seat(gm).maud, action: "tonic.drink" });
    const next = await cutAfter(table, writes, drink);
    const { maud, api } = seat(next);
    expect([held(maud, "Tonic"), maud.system.stacks.shaken]).toEqual([[2], 1]);
    await api.undo({ message: next.game.messages.contents.at(-1).id });
    expect([held(maud, "Tonic"), maud.system.stacks.shaken]).toEqual([[3], 0]);
  });

  it("leaves an Undo to give it back once", async () => {
    const table = await open(["gm", "gm2"]);
    const { api, maud } = seat(table.gm);
    const { id } = await api.act({ actor: maud, action: "tonic.drink" });
    const after = seat(await cutAfter(table, 2, () => api.undo({ message: id }))).maud;
    expect([held(after, "Tonic"), after.system.stacks.shaken]).toEqual([[3], 0]);
  });

  it.each([
    [{ quantity: 2 }, [[1], [2], 10, 0]],
    [{ quantity: 3 }, [[], [3], 10, 0]],
    [{ coin: 4 }, [[3], [], 6, 4]],
  ])("leaves a gift of %j to be taken from its giver once", async (gift, expected) => {
    const table = await open(["gm", "player1"]);
    const { maud, isolde } = seat(table.gm);
    await maud.update({ "system.coin": 10 });
    await isolde.update({ "system.coin": 0 });
    const payload = { id: "gift000000000000", to: isolde.uuid, item: maud.items.getName("Tonic").id, ...gift };
    const give = () => sendGift(table, maud, payload);
    const both = seat(await cutAfter(table, 2, give));
    const holdings = () => [
      ...[both.maud, both.isolde].map((actor) => held(actor, "Tonic")),
      ...[both.maud, both.isolde].map(({ system }) => system.coin),
    ];
    expect(holdings()).toEqual(expected);
    await give();
    expect(holdings()).toEqual(expected);
  });
});
