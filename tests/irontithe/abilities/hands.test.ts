// Hands, ammunition and wasted actions, from the click to Undo.
import { expect, it } from "vitest";
import { openSkirmish, seat, woundsOf } from "../../support/skirmish.ts";
import { click, lastCard, SHIFT, target, warnings } from "../dialogs/support.ts";
import { openSheet, shipped } from "../sheets/actor/support.ts";

async function open(maud) {
  const table = await openSkirmish({ users: ["gm", "player1"], maud });
  const [gm, player] = [seat(table.gm), seat(table.player1)];
  const settled = async (dice, work) => {
    const script = table.dice(...dice);
    const result = await work();
    await table.settle();
    script.done();
    return result;
  };
  const order = (weapon, more) => ({ actor: player.maud, weapon, target: player.goblins[0], ...more });
  const swing = (weapon, dice, more) => settled(dice, () => player.api.attack(order(weapon, more)));
  const refused = (weapon, more) => expect(player.api.attack(order(weapon, more))).rejects;
  const fight = () => settled([9, 2], () => gm.api.startEncounter({ party: [gm.maud], adversaries: [gm.goblins[0]] }));
  const equipped = () =>
    Array.from(
      gm.maud.items.filter(({ system }) => system.equipped),
      ({ name }) => name,
    ).sort();
  return { table, gm, player, settled, swing, refused, fight, equipped };
}

it("swaps to a stowed weapon, for 2 AP in a fight, and Undo swaps back", async () => {
  const items = ["Longsword", "Shield", "Greatsword", "Dagger"];
  const { gm, settled, swing, refused, fight, equipped } = await open({ items });
  const mitigation = () => gm.maud.getRollData().mitigation.physical;
  expect(mitigation()).toBe(1);
  await swing("Greatsword", [1]);
  expect([equipped(), mitigation()]).toEqual([["Greatsword"], 0]);
  await fight();
  const card = await swing("Longsword", [1]);
  expect([equipped(), gm.maud.system.ap.value]).toEqual([["Longsword"], 0]);
  await refused("Dagger", { offHand: true }).toThrow("two one-handed weapons");
  await settled([], () => gm.api.undo({ message: gm.card(card) }));
  expect([equipped(), gm.maud.system.ap.value]).toEqual([["Greatsword"], 3]);
  await refused("Dagger", { offHand: true }).toThrow("two one-handed weapons");
});

it("charges the Gear tab for Swap Weapons in a fight, and shows as equipped only what is in hand", async () => {
  const { table, gm, player, settled, fight, equipped } = await open({ items: ["Longsword", "Shield", "Greatsword"] });
  const sheet = await openSheet(table, table.player1, player.maud, "gear");
  const button = (name) => `${sheet.row(name)} [data-action=equip]`;
  const state = () => [equipped(), gm.maud.system.ap.value];
  expect(sheet.one(button("Greatsword")).getAttribute("aria-pressed")).toBe("false");
  await sheet.click(button("Greatsword"));
  await fight();
  expect(state()).toEqual([["Greatsword"], 3]);
  await sheet.click(button("Shield"));
  expect(state()).toEqual([["Shield"], 1]);
  const message = lastCard(table.gm);
  await sheet.click(button("Longsword"));
  expect([state(), warnings(table.player1).at(-1)]).toEqual([[["Shield"], 1], expect.stringContaining("AP")]);
  await settled([], () => gm.api.undo({ message }));
  expect(state()).toEqual([["Greatsword"], 3]);
});

it("gives an archer no shield and no off hand, and no shot without arrows", async () => {
  const items = ["Longbow", "Shield", "Dagger", "Arrows"];
  const { table, gm, player, settled, swing, refused } = await open({ items, proficiencies: ["Longbow"] });
  expect(gm.maud.getRollData().mitigation.physical).toBe(0);
  target(table.player1, player.goblins[0]);
  const dialog = await click(table.player1, "attack", { actor: player.maud, weapon: "Longbow" });
  expect(dialog.shown()).not.toContain("offHand");
  await dialog.click("[data-action=cancel]");
  await swing("Longbow", [1]);
  await settled([], () => gm.maud.items.getName("Arrows").delete());
  await refused("Longbow").toThrow("Maud has no arrows for the Longbow");
  await settled([], () => table.gm.game.settings.set("irontithe", "house", { countAmmunition: false }));
  await swing("Longbow", [1]);
});

it("drops a target as it falls, and warns of a blow at it or of a potion at full Wounds", async () => {
  const { table, gm, player, settled, swing } = await open({ items: ["Longsword", "Healing Draught"] });
  const client = table.player1;
  await settled([], () => gm.goblin.update({ "system.wounds.value": 1 }));
  target(client, player.goblins[0]);
  const card = await swing("Longsword", [9, 5]);
  expect([woundsOf(gm.goblin), client.game.user.targets.size]).toEqual([0, 0]);

  target(client, player.goblins[0]);
  const blow = { actor: player.maud, weapon: "Longsword" };
  expect(await click(client, "attack", blow, SHIFT)).toBeUndefined();
  expect([lastCard(client).id, warnings(client).at(-1)]).toEqual([
    card.id,
    expect.stringContaining("out of the fight"),
  ]);
  const dialog = await click(client, "attack", blow);
  expect([dialog.element.textContent.includes("out of the fight"), dialog.find("[type=submit]").disabled]).toEqual([
    true,
    false,
  ]);
  await dialog.click("[data-action=cancel]");

  const drinking = await click(client, "act", { actor: player.maud, action: "Healing Draught" });
  expect(drinking.element.textContent).toContain("Maud has lost no Wounds");
});

it("holds a skill test to its ability, and Knowledge to one field", async () => {
  const { gm, player, settled, fight } = await open({ skills: { Authority: 1, Stealth: 1, Knowledge: 6 } });
  const test = (skill, more) => player.api.test({ actor: player.maud, skill, ...more });
  await expect(test("Authority", { targets: player.goblins })).rejects.toThrow("too many targets");

  const choices = ["Lore", "Lore", "History", "History", "History", "History"];
  await settled([], () => gm.maud.items.getName("Knowledge").update({ "system.choices": choices }));
  const totalOf = async (more) => (await settled([5], () => test("Knowledge", more))).rolls[0].total;
  expect([await totalOf(), await totalOf({ field: "Lore" })]).toEqual([9, 7]);

  await fight();
  await expect(test("Stealth", { target: player.goblins[0] })).rejects.toThrow("needs 3 points in Stealth for Vanish");
});

it("counts no ammunition for a creature", async () => {
  const { table, gm, settled } = await open({});
  const give = async (name) =>
    gm.goblin.createEmbeddedDocuments("Item", [(await shipped(table.gm, "equipment", name)).toObject()]);
  const shoot = () => settled([1], () => gm.api.attack({ actor: gm.goblin, weapon: "Longbow", target: gm.isolde }));
  await give("Longbow");
  await shoot();
  const [arrows] = await give("Arrows");
  const { quantity } = arrows.system;
  await shoot();
  expect([quantity > 0, gm.goblin.items.get(arrows.id).system.quantity]).toEqual([true, quantity]);
});
