// From a fight's end through spoils, a shop, identifying, a group test and a camp, by clicks in Chromium.
// The party's means are added up at each step.
import { expect, it } from "vitest";
import { openBrowserTable, seriousFindings } from "../../support/browser.ts";
import { GOBLIN, ISOLDE, MAUD } from "../../support/skirmish.ts";
import { userIdOf } from "../../support/table.ts";
import { ARROWS, RAPIER } from "./support.ts";

it("keeps the party's coin and goods in order after a fight", async () => {
  const table = await openBrowserTable();
  const gm = await table.page("gm");
  const blocks = [
    { ...MAUD, coins: 30, skills: { Evaluate: 6, Insight: 3 } },
    { ...ISOLDE, coins: 10, items: [...ISOLDE.items, "Rations"] },
    { ...GOBLIN, coins: 21, items: [RAPIER, ARROWS, "Dagger"] },
    {
      type: "container",
      kind: "shop",
      name: "Hob’s Forge",
      coins: 80,
      markup: 25,
      items: ["Shield", "Full Plate", "Mace", "Torch", { type: "gear", name: "Whetstone", price: 8 }],
    },
  ];
  await gm.evaluate(
    async ([blocks, owners]) => {
      const { api } = game.system;
      const [maud, isolde, goblin, forge] = await Promise.all(blocks.map(api.importActor));
      for (const [place, actor] of [maud, isolde].entries()) await actor.update({ ownership: { [owners[place]]: 3 } });
      await isolde.items.getName("Rations").update({ "system.quantity": 3 });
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
        const counted = ({ name, system: { quantity } }) => (quantity > 1 ? `${name} ×${quantity}` : name);
        const goods = actor?.items.filter(({ system }) => system.quantity).map(counted) ?? [];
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
  await expectMeans("41, Longsword, Tarnished Rapier", "20, Rations ×3", "0");
  await press(two, "To the stash");
  await expectMeans("41, Longsword, Tarnished Rapier", "20, Rations ×3", "0, Arrows ×20, Dagger");

  for (const page of [one, two]) await open(page, "Hob’s Forge");
  await look(".actor-sheet.container", "shop");
  await press(one, "Sell Longsword");
  await expectMeans("51, Tarnished Rapier", "20, Rations ×3", "0, Arrows ×20, Dagger");
  await press(two, "Buy Whetstone");
  await expectMeans("51, Tarnished Rapier", "10, Rations ×3, Whetstone", "0, Arrows ×20, Dagger");

  await open(two, "Party Stash");
  await press(two, "Take Dagger");
  await open(one, "Maud");
  await press(one, "Gear");
  await table.screenshot(one, "loot-gear");
  await one.locator(".actor-sheet.character [data-action=examine]").click();
  await expectMeans("51, Thirstblade", "10, Dagger, Rations ×3, Whetstone", "0, Arrows ×20");
  await table.screenshot(two, "loot-stash");

  await open(gm, "Hob’s Forge");
  await gm.evaluate(async () => {
    const { sheet } = game.actors.getName("Maud").items.getName("Thirstblade");
    sheet.editing = true;
    await sheet.render({ force: true, position: { left: 0 } });
  });
  await table.screenshot(gm, "loot-gm");
  for (const page of [gm, one, two])
    await page.evaluate(() => {
      const sheets = [...foundry.applications.instances.values()].filter((app) => app.document);
      return Promise.all(sheets.map((sheet) => sheet.close())).then(() => undefined);
    });

  const latest = (page) => page.locator("#chat .action-card").last();
  const choose = (page, name) => latest(page).getByRole("button", { name, exact: true }).click();
  await one.evaluate(async () => {
    const answers = { question: "Did Hob know of the curse?" };
    await game.system.api.act({ actor: game.actors.getName("Maud"), action: "Read the Room", answers });
  });
  await latest(gm).getByText("What do you tell Maud?").waitFor();
  await table.screenshot(latest(gm), "question-dark");
  expect(await seriousFindings(gm, latest(gm))).toEqual([]);
  await choose(gm, "Write an answer");
  await gm.locator("textarea[name=words]").fill("He did, and <b>lied</b>.");
  await table.screenshot(gm, "question-words");
  await press(gm, "Answer");
  await latest(one).getByText("The GM answers: He did, and <b>lied</b>.").waitFor();
  await table.screenshot(latest(one), "question-light");
  expect(await two.getByText(/know of the curse|He did, and/).count()).toBe(0);

  await gm.evaluate(() => document.querySelector("[data-irontithe=party]").click());
  await gm.click(".party-window [data-action=ask]");
  await gm.click(".ask-window [data-action=ask]");
  for (const page of [one, two]) await choose(page, "Roll");
  await latest(one)
    .getByText(/\d of 2 passed/)
    .waitFor();
  await expectMeans("51, Thirstblade", "10, Dagger, Rations ×3, Whetstone", "0, Arrows ×20");

  const clock = () => gm.evaluate(() => game.time.worldTime);
  const dusk = await clock();
  await gm.click(".party-window [data-action=camp]");
  await choose(one, "Watch");
  await choose(two, "Sleep");
  // Maud has no rations, and eats one of Isolde's.
  await expectMeans("51, Thirstblade", "10, Dagger, Rations, Whetstone", "0, Arrows ×20");
  await expect.poll(clock, { timeout: 20_000 }).toBe(dusk + 8 * 3600);
  expect(await gm.evaluate(() => game.actors.getName("Hob’s Forge").system.coin)).toBe(80 - 10 + 10);
}, 300_000);
