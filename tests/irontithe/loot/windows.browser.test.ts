// The windows and dialogs of loot, rests and crafts, opened by clicks in Chromium.
import { expect, it } from "vitest";
import { openBrowserTable, seriousFindings } from "../../support/browser.ts";
import { MAUD } from "../../support/skirmish.ts";
import { userIdOf } from "../../support/table.ts";
import { ARROWS, RAPIER } from "./support.ts";

it("passes axe in both themes, for a GM and for a player", async () => {
  const table = await openBrowserTable();
  const blocks = [
    { ...MAUD, coins: 30, skills: { Evaluate: 2, Runecraft: 1 }, items: ["Longsword", "Rune Dust", RAPIER] },
    { type: "container", kind: "shop", name: "Forge", coins: 80, items: ["Mace", ARROWS, RAPIER] },
  ];
  const gm = await table.page("gm");
  await gm.evaluate(
    async ([blocks, owner]) => {
      const [maud, forge] = await Promise.all(blocks.map(game.system.api.importActor));
      await maud.update({ ownership: { [owner]: 3 } });
      await forge.update({ ownership: { default: 2 } });
      await game.user.update({ character: maud.id });
    },
    [blocks, userIdOf("player1")],
  );
  const pages = { dark: gm, light: await table.page("player1", { theme: "light" }) };
  for (const [theme, page] of Object.entries(pages)) {
    const open = (name) =>
      page.evaluate(
        (name) => void game.actors.getName(name).sheet.render({ force: true, position: { left: 0 } }),
        name,
      );
    const press = (name) => page.getByRole("button", { name, exact: true }).last().click();
    const look = async (part, name, closer?) => {
      await page.locator(`${part} .window-content button`).first().waitFor();
      await table.screenshot(page, `loot-${name}-${theme}`);
      expect.soft(await seriousFindings(page, part), `${name}, ${theme}`).toEqual([]);
      if (!closer) return;
      await page.locator(`${part} [data-action=${closer}]`).click();
      await page.locator(part).waitFor({ state: "detached" });
    };
    await open("Forge");
    await look(".actor-sheet.container", "stock");
    await press("Evaluate");
    await look(".roll-dialog", "haggle", "cancel");
    await press("Buy Arrows");
    await look("dialog", "amount", "close");
    await open("Maud");
    await press("Rest");
    await look(".rest-window", "rest", "close");
    await page.evaluate(() => {
      void game.system.api.prompt({ kind: "act", actor: game.actors.getName("Maud"), action: "Rune of the Edge" });
    });
    await look(".roll-dialog", "rune", "cancel");
  }
}, 180_000);
