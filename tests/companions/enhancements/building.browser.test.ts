import { expect, it } from "vitest";
import { openBrowserTable, seriousFindings } from "../../support/browser.ts";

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
