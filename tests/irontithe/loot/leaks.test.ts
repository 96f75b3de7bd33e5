// The side doors by which a player might read an item's secret or a secret DV.
import { expect, it } from "vitest";
import { hands } from "../advancement/support.ts";
import { click, market, opened, openMarket, RAPIER } from "./support.ts";

const chatOf = (client) => client.document.querySelector(".chat-log").textContent.replace(/\s+/g, " ");

it("haggles and examines through the roll dialog, and shows only the GM the DV", async () => {
  const table = await openMarket({ users: ["gm", "player1"], maud: { items: [RAPIER], skills: { Evaluate: 1 } } });
  const { maud, forge } = market(table.player1);
  const player = hands(table, table.player1);
  const rollWithBonus = async (sheet, action) => {
    await click(table, sheet, `[data-action=${action}]`);
    await player.enter(".roll-dialog [name=bonus]", "3");
    expect(player.text(".roll-dialog")).not.toMatch(/DV|%|Thirst/);
    const dice = table.dice(5);
    await player.click(".roll-dialog [type=submit]");
    dice.done();
  };
  const shop = await opened(table, forge);
  expect(shop.querySelector(".page input")).toBeNull();
  // 5 + 1 + 3 meets the shop's DV of 8 and the rapier's of 9.
  await rollWithBonus(shop, "haggle");
  await rollWithBonus(await opened(table, maud, "gear"), "examine");
  expect(chatOf(table.player1)).toMatch(/10% better.*is Thirstblade/);
  expect(chatOf(table.player1)).not.toContain("DV");
  expect(chatOf(table.gm)).toMatch(/DV 8.*DV 9/);
});

it("keeps an unowned item's true name off its sheet, the browser and the card of its purchase", async () => {
  const table = await openMarket({ users: ["gm", "player1"] });
  const { name, type, ...system } = { ...RAPIER, abilities: [] };
  const made = await table.gm.Item.create({ name, type, system, ownership: { default: 2 } });
  await table.settle();
  const { api, maud } = market(table.player1);
  const seen = table.player1.game.items.get(made.id);
  expect([made.name, seen.name]).toEqual(["Thirstblade", "Tarnished Rapier"]);
  await opened(table, seen);
  await table.player1.game.user.update({ character: maud.id });
  const { element } = await api.browse({ kind: "gear", search: "Rapier" });
  await click(table, element, `[data-uuid="${made.uuid}"] [data-action=take]`);
  await click(table, table.player1.document, "dialog [data-action=buy]");
  expect(chatOf(table.player1)).toContain("buys Tarnished Rapier for 15");
  // The directory's own list is Foundry's to draw, and the manual warns of it.
  const ours = [...table.player1.document.querySelectorAll(".irontithe, #notifications")];
  expect(ours.map(({ outerHTML }) => outerHTML).join()).not.toMatch(/thirst/i);
  expect(maud.items.getName("Tarnished Rapier")._source.name).toBe("Thirstblade");
});

it("names no unidentified thing in a hotbar macro or a scribe's copy", async () => {
  const secret = { unidentified: true, name: "Stained Page" };
  const abilities = [{ name: "Doom", tags: "scroll", damage: "1" }];
  const items = [{ type: "consumable", name: "Scroll of Doom", secret, abilities }, "Vellum and Ink"];
  const table = await openMarket({ users: ["gm", "player1"], maud: { items, skills: { "Read/Write": 6 } } });
  const { api, maud } = market(table.player1);
  const { Hooks, ui, game } = table.player1;
  const page = maud.items.getName("Stained Page");
  Hooks.call("hotbarDrop", ui.hotbar, page.toDragData(), 1);
  await expect.poll(() => game.macros.size).toBe(1);
  expect(game.macros.contents[0].command).toContain(`"action":"${page.id}"`);
  await expect(api.act({ actor: maud, action: "Scroll Scribe" })).rejects.toThrow("Scroll Scribe");
});

it("leaves a cursed weapon in the hand of one who collapses", async () => {
  const table = await openMarket({ users: ["gm"], maud: { items: [RAPIER] }, isolde: { items: ["Dagger"] } });
  const { api, maud, isolde, goblins } = market(table.gm);
  await api.startEncounter({ party: [maud, isolde], adversaries: goblins });
  for (const actor of [maud, isolde]) await actor.update({ "system.wounds.value": 0 });
  await table.settle();
  expect([maud, isolde].map(({ system }) => system.effects.some(({ id }) => id === "dropped"))).toEqual([false, true]);
});
