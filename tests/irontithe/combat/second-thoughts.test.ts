// The table moves on, and then someone comes back to an older card.
import { expect, it } from "vitest";
import { openSkirmish, seat, woundsOf } from "../../support/skirmish.ts";
import { GAVEL, press } from "../../table/cards/support.ts";
import { openFight } from "./support.ts";

const users = ["gm"];

async function stab(table, damage) {
  const { api, maud, goblin } = seat(table.gm);
  table.dice(8, damage);
  const card = await api.attack({ actor: goblin, weapon: "Knife", targets: [maud] });
  await table.settle();
  return card;
}

it("takes back a death with the blow that led to it", async () => {
  const { table, api, maud, afflict, move } = await openFight({ users });
  await move("nextTurn");
  await maud.modifyTokenAttribute("wounds", 3);
  await afflict(maud, "Bleeding");
  const message = await stab(table, 9);
  await move("nextRound");
  await move("nextTurn");
  expect(maud.statuses.has("dead")).toBe(true);
  await api.undo({ message });
  await table.settle();
  expect([woundsOf(maud), ...maud.statuses]).toEqual([3, "bleeding"]);
});

it("leaves standing someone whose earlier wound is halved", async () => {
  const table = await openSkirmish({ users });
  const { maud } = seat(table.gm);
  await maud.modifyTokenAttribute("wounds", 19);
  const first = await stab(table, 10);
  await stab(table, 9);
  await press(table.gm, first, GAVEL, "Halve");
  expect([woundsOf(maud), ...maud.statuses]).toEqual([5]);
});

it.each([
  ["has spent the AP", ({ isolde }) => isolde.modifyTokenAttribute("ap", 0)],
  ["has fallen Prone", ({ isolde, afflict }) => afflict(isolde, "Prone")],
])("refuses a Dodge to one who %s since it was offered, and lets them pass", async (_, meanwhile) => {
  const fight = await openFight({ users });
  const { table, api, isolde: actor, goblin, move } = fight;
  await move("nextTurn");
  const dice = table.dice(8, 6);
  const message = await api.attack({ actor: goblin, weapon: "Knife", targets: [actor], override: true });
  await meanwhile(fight);
  await expect(api.react({ message, actor, reaction: "Dodge" })).rejects.toThrow("no longer");
  await api.react({ message, actor, reaction: "Pass" });
  dice.done();
  expect(woundsOf(actor)).toBe(20 - (6 - 1));
});
