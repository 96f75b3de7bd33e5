import { expect, it } from "vitest";
import { openSkirmish, seat } from "../../support/skirmish.ts";

it("whispers what is sensed and asked, and takes only the GM's answer", async () => {
  const table = await openSkirmish({ maud: { skills: { "Acute Senses": 9, Insight: 3, Tracker: 9 } } });
  const [gm, player] = [seat(table.gm), seat(table.player1)];
  const act = async (action, more = {}) => {
    const card = await player.api.act({ actor: player.maud, action, visibility: "public", ...more });
    await table.settle();
    expect(seat(table.player2).card(card).isContentVisible, action).toBe(false);
    return card;
  };
  const slots = ({ system }) => system.lines.map(({ text }) => Object.values(text.slots).join(" ").split(".").at(-1));

  // Isolde is 30 ft east, and the goblins 5 ft east, 30 ft south and 60 ft south.
  await gm.goblins[1].update({ hidden: true });
  await gm.goblins[2].update({ y: 1500 });
  await table.settle();
  expect(slots(await act("Predator Sense"))).toEqual(["east 10, 30", "south 30"]);
  expect((await act("Sixth Sense")).system.offers[0].text.slots).toMatchObject({ foes: 1, traps: 0 });

  const asked = await act("Read the Room", { answers: { question: "Is he lying?" } });
  const answer = ({ api, card }, words) => api.react({ message: card(asked), reaction: "write", words });
  await expect(answer(player, "No")).rejects.toThrow();
  await expect(answer(gm, " ")).rejects.toThrow("from 1 to 2000");
  await expect(act("Read the Room")).rejects.toThrow(/Read the Room/);
  await answer(gm, "About the gold");
  await table.settle();
  expect([asked.system.status, ...slots(asked)]).toEqual(["applied", "Is he lying?", "About the gold"]);
  const undoOf = (client) => client.document.querySelector(`[data-message-id="${asked.id}"] [data-command=undo]`);
  expect([table.gm, table.player1].map((client) => undoOf(client) !== null)).toEqual([true, false]);
  await expect(player.api.undo({ message: asked })).rejects.toThrow();
  await gm.api.undo({ message: gm.card(asked) });
  await table.settle();
  expect((await act("Read the Room")).system.status).toBe("waiting");
});
