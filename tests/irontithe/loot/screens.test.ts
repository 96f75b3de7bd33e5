// From a fight's end through spoils, a shop and identifying, by clicks in Chromium, with the party's means added up.
import { expect, it } from "vitest";
import { openBrowserTable, seriousFindings } from "../../support/browser.ts";
import { GOBLIN, ISOLDE, MAUD } from "../../support/skirmish.ts";
import { userIdOf } from "../../support/table.ts";
import { ARROWS, RAPIER } from "./support.ts";

it("keeps the party's coin and goods in order after a fight", async () => {
  const table = await openBrowserTable();
  const gm = await table.page("gm");
  const blocks = [
    { ...MAUD, coins: 30, skills: { Evaluate: 6 } },
    { ...ISOLDE, coins: 10 },
    { ...GOBLIN, coins: 21, items: [RAPIER, ARROWS, "Dagger"] },
    {
      type: "container",
      kind: "shop",
      name: "Hob’s Forge",
      coins: 80,
      markup: 25,
      items: ["Shield", "Full Plate", "Mace", "Torch"],
    },
  ];
  await gm.evaluate(
    async ([blocks, owners]) => {
      const { api } = game.system;
      const [maud, isolde, goblin, forge] = await Promise.all(blocks.map(api.importActor));
      for (const [place, actor] of [maud, isolde].entries()) await actor.update({ ownership: { [owners[place]]: 3 } });
      await forge.update({ ownership: { default: 2 } });
      const combat = await api.startEncounter({ party: [maud, isolde], adversaries: [goblin] });
      await goblin.update({ "system.wounds.value": 0 });
      await combat.delete();
    },
    [blocks, ["player1", "player2"].map(userIdOf)],
  );
  const [one, two] = [await table.page("player1", { theme: "light" }), await table.page("player2")];
  const means = () =>
    gm.evaluate(() =>
      ["Maud", "Isolde", "Party Stash"].map((name) => {
        const actor = game.actors.getName(name);
        const goods = actor?.items.filter(({ system }) => system.quantity).map((item) => item.name) ?? [];
        return [actor?.system.coin ?? 0, ...goods.sort()].join(", ");
      }),
    );
  const expectMeans = (...expected) => expect.poll(means, { timeout: 20_000 }).toEqual(expected);
  const open = (page, name) =>
    page.evaluate((name) => void game.actors.getName(name).sheet.render({ force: true }), name);
  const press = (page, name) => page.getByRole("button", { name, exact: true }).first().click();
  const look = async (part, name) => {
    for (const [theme, page] of Object.entries({ light: one, dark: two })) {
      await page.locator(`${part} button`).last().waitFor();
      await table.screenshot(page, `loot-${name}-${theme}`);
      expect(await seriousFindings(page, part), `${name}, ${theme}`).toEqual([]);
    }
  };

  await look("#chat [data-spoils]", "spoils");
  await press(one, "Take Tarnished Rapier");
  await press(two, "Split the coin");
  await expectMeans("41, Longsword, Tarnished Rapier", "20", "0");
  await press(two, "To the stash");
  await expectMeans("41, Longsword, Tarnished Rapier", "20", "0, Arrows, Dagger");

  for (const page of [one, two]) await open(page, "Hob’s Forge");
  await look(".actor-sheet.container", "shop");
  await press(one, "Sell Longsword");
  await expectMeans("51, Tarnished Rapier", "20", "0, Arrows, Dagger");

  await open(two, "Party Stash");
  await press(two, "Take Dagger");
  await open(one, "Maud");
  await press(one, "Gear");
  await table.screenshot(one, "loot-gear");
  await one.locator(".actor-sheet.character [data-action=examine]").click();
  await expectMeans("51, Thirstblade", "20, Dagger", "0, Arrows");
  await table.screenshot(two, "loot-stash");

  await open(gm, "Hob’s Forge");
  await gm.evaluate(async () => {
    const { sheet } = game.actors.getName("Maud").items.getName("Thirstblade");
    sheet.editing = true;
    await sheet.render({ force: true, position: { left: 0 } });
  });
  await table.screenshot(gm, "loot-gm");
}, 180_000);
