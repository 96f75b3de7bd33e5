// The gate is told of the same action that the rule then plays.
import { expect, it } from "vitest";
import { openSkirmish, seat } from "../../support/skirmish.ts";
import { hands } from "../advancement/support.ts";
import { click, opened, RAPIER } from "../loot/support.ts";

it("keeps a firm requirement under the GM's override, though another is unmet before it", async () => {
  const table = await openSkirmish({ users: ["gm"], maud: { skills: { Fortitude: 1 } } });
  const { api, maud } = seat(table.gm);
  await maud.toggleStatusEffect("unconscious");
  await table.settle();
  await expect(api.test({ actor: maud, skill: "Fortitude", override: true })).rejects.toThrow("never rolled");
});

it("lets Always Prepared draw a small weapon from the Gear tab with no AP left, and no other", async () => {
  const maud = { items: ["Longsword", "Shield", "Greatsword", "Dagger"], skills: { "Sleight of Hand": 3 } };
  const table = await openSkirmish({ users: ["gm", "player1"], maud });
  const { api, maud: actor, goblins } = seat(table.gm);
  table.dice(9, 2);
  await api.startEncounter({ party: [actor], adversaries: [goblins[0]] });
  await actor.modifyTokenAttribute("ap", 0, false, true);
  const sheet = await opened(table, seat(table.player1).maud, "gear");
  const takeUp = async (name) => {
    const item = actor.items.getName(name);
    await click(table, sheet, `[data-tab=gear] [data-item-id="${item.id}"] [data-action=equip]`);
    return actor.system.inHand.includes(item.system);
  };
  expect([actor.system.ap.value, await takeUp("Greatsword"), await takeUp("Dagger")]).toEqual([0, false, true]);
});

it("refuses to examine an item with a boost that was spent while its dialog stood open", async () => {
  const hunch = { name: "Hunch", moment: "boost", uses: 1, per: "session", modifiers: [{ stat: "test", value: "5" }] };
  const items = [RAPIER, { type: "gear", name: "Loupe", abilities: [hunch] }];
  const table = await openSkirmish({ users: ["gm"], maud: { items, skills: { Evaluate: 1 } } });
  const [{ api, maud }, gm] = [seat(table.gm), hands(table, table.gm)];
  await click(table, await opened(table, maud, "gear"), "[data-action=examine]");
  await gm.click('.roll-dialog [data-modifier$=".hunch"]');
  await api.test({ actor: maud, skill: "Evaluate", on: ["Hunch"] });
  await table.settle();
  await expect.poll(() => gm.text(".roll-dialog")).toMatch(/cannot use Hunch again/);
});
