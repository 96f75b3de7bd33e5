import { expect, it } from "vitest";
import { openBrowserTable, seriousFindings } from "../../support/browser.ts";
import { stageCompanion } from "../../support/companions.ts";
import { CAST } from "./support.ts";

it("builds a new actor on its sheet, and edits the speed classes there", async () => {
  const table = await openBrowserTable();
  const gm = await table.page("gm");
  const sheet = gm.locator(".actor-sheet");
  const press = (name) => sheet.getByRole("button", { name, exact: true }).click();
  const type = async (label, value) => {
    await sheet.getByLabel(label, { exact: true }).fill(value);
    await gm.keyboard.press("Tab");
    await table.settle();
  };
  await gm.evaluate(() => game.settings.set("irontithe", "enhancements", true));
  await gm.evaluate(() => void Actor.implementation.createDialog());
  await gm.locator("select[name=type]").selectOption("enhancements");
  await gm.getByRole("dialog").locator("[name=name]").fill("Pell");
  await gm.keyboard.press("Enter");

  await press("Enhancements");
  await sheet.getByText("Click Edit to type the AP earned").waitFor();
  await press("Edit");
  await type("AP earned", "100");
  // Each is a copy of its own, though neither has been given its language yet.
  for (const left of [97, 94]) {
    await press("Buy Language 1");
    await sheet.getByText(`${left} AP left`).waitFor();
  }

  await press("Gear");
  await type("Purse (gp)", "12.5");
  await expect.poll(() => gm.evaluate(() => game.actors.getName("Pell").system.state().counters.purse)).toBe(125);
  await type("Purse (gp)", "-2");
  await expect.poll(() => sheet.getByLabel("Purse (gp)").inputValue()).toBe("10.5");
  await type("Sluggish", "2d10+10");
  await expect
    .poll(() => gm.evaluate(() => game.settings.get("irontithe", "enhancementsSpeeds")))
    .toEqual({ sluggish: "2d10+10" });
  await table.screenshot(sheet, "enhancements-speeds");
  expect(await sheet.locator(".page.active").evaluate((page) => page.scrollWidth - page.clientWidth)).toBe(0);
  expect(await seriousFindings(gm, ".actor-sheet")).toEqual([]);
});

it.each(["light", "dark"])("brews a potion, and gives it away, by clicks (%s)", async (theme) => {
  const table = await openBrowserTable();
  const gm = await table.page("gm", { theme });
  const sheet = gm.locator(".actor-sheet");
  await gm.evaluate(stageCompanion, { ...CAST, names: ["Oren Ashby", "Tamsin Vale"], owners: [] });
  await gm.evaluate(async () => {
    const [api, actor] = [game.system.api.enhancements, game.actors.getName("Oren Ashby")];
    await api.buy({ actor, entry: "Brew Potion", override: true });
    await api.use({ actor, entry: "Brew Potion", charges: 1 });
    await actor.sheet.render({ force: true });
  });
  await sheet.getByRole("button", { name: "Finish the work", exact: true }).click();
  const give = sheet.getByRole("button", { name: /^Give one/ });
  await give.scrollIntoViewIfNeeded();
  await table.screenshot(sheet, `enhancements-potion-${theme}`);
  expect(await seriousFindings(gm, ".actor-sheet")).toEqual([]);
  await gm.evaluate(() => canvas.scene.tokens.getName("Tamsin Vale").object.setTarget(true));
  await give.click();
  const held = () => game.actors.getName("Tamsin Vale").items.filter(({ system }) => system.form).length;
  await expect.poll(() => gm.evaluate(held)).toBe(1);
});
