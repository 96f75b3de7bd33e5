import { expect, it } from "vitest";
import { openBrowserTable, seriousFindings } from "../../support/browser.ts";

it.for(["light", "dark"])("shows effects, and opens one, accessibly in the %s theme", async (theme) => {
  const table = await openBrowserTable();
  const page = await table.page("gm", { theme });
  await page.evaluate(async () => {
    const img = "systems/irontithe/icons/flame.svg";
    const changes = (stat) => [{ key: `system.bonuses.${stat}`, mode: 2, value: "2" }];
    const effects = [
      { name: "Blessing of the Forge", img, changes: changes("defense") },
      { name: "Haste", img, disabled: true },
      { name: "Ward", img, changes: changes("armour"), statuses: ["prone"] },
    ];
    const actor = await Actor.create({ name: "Maud", type: "character", effects });
    await actor.sheet.render({ force: true });
  });
  await table.screenshot(page.locator(".actor-sheet"), `effects-${theme}`);
  expect(await seriousFindings(page, "[data-section=effects]")).toEqual([]);
  await page.getByRole("button", { name: "Edit Ward" }).click();
  await table.screenshot(page.locator(".active-effect-config"), `effect-sheet-${theme}`);
  expect(await seriousFindings(page, ".active-effect-config")).toEqual([]);
});
