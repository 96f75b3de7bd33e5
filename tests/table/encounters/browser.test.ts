import { expect, it } from "vitest";
import { openBrowserTable, seriousFindings } from "../../support/browser.ts";
import { GOBLIN, ISOLDE, MAUD } from "../../support/skirmish.ts";

it("lists waiting, queued and unapplied cards in a dialog that passes axe in both themes", async () => {
  const table = await openBrowserTable({});
  for (const theme of ["dark", "light"]) {
    const page = await table.page("gm", { theme });
    if (theme === "dark")
      await page.evaluate(
        async (blocks) => {
          const { api } = game.system;
          const [maud, isolde, goblin] = await Promise.all(blocks.map(api.importActor));
          await api.startEncounter({ party: [maud, isolde], adversaries: [goblin] });
          await game.settings.set("irontithe", "waitForGm", true);
          CONFIG.Dice.randomUniform = () => 0.25;
          await api.attack({ actor: maud, weapon: "Longsword", targets: [goblin], override: true });
          for (let left = 2; left > 0; left--)
            await api.attack({ actor: goblin, weapon: "Knife", targets: [isolde], override: true });
        },
        [MAUD, ISOLDE, GOBLIN],
      );
    await page.locator('#sidebar [data-tab="combat"]').first().click();
    await page.locator('#combat [data-action="endTurn"]').click();
    await page.locator(".open-cards").waitFor();
    expect(await page.locator(".open-cards li").allTextContents()).toEqual([
      "Longsword is not applied yet",
      "Knife waits for Isolde",
      "Knife waits for an earlier card",
    ]);
    await table.screenshot(page, `open-cards-${theme}`);
    expect(await seriousFindings(page, ".open-cards")).toEqual([]);
    await page.close();
  }
});
