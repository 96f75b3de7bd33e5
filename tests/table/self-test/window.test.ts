import { expect, it } from "vitest";
import { openBrowserTable, seriousFindings } from "../../support/browser.ts";
import { eachGeneration } from "../../support/table.ts";

eachGeneration("the self-test's window", (generation) => {
  it("runs from the welcome card or the settings, and gives a report to copy", { timeout: 240_000 }, async () => {
    const table = await openBrowserTable({ generation, greet: true });
    const gm = await table.page("gm", { permissions: ["clipboard-read", "clipboard-write"] });
    if (generation === 14) await gm.getByRole("button", { name: "Check this installation" }).click();
    else await gm.evaluate(() => void new (game.settings.menus.get("irontithe.selfTestMenu").type)().render(true));
    const window = gm.locator("#irontithe-self-test");
    await window.getByText("Every pack loads").waitFor({ timeout: 60_000 });
    expect(await window.getByRole("progressbar").count()).toBe(1);

    await window.getByRole("button", { name: "Copy the report" }).click({ timeout: 200_000 });
    for (const theme of ["light", "dark"]) {
      await gm.evaluate((name) => {
        for (const one of ["light", "dark"]) document.body.classList.toggle(`theme-${one}`, one === name);
      }, theme);
      await table.screenshot(window, `self-test-${theme}`);
      expect(await seriousFindings(gm, window)).toEqual([]);
    }
    const report = await gm.evaluate(() => navigator.clipboard.readText());
    expect(report.split("\n").filter((line) => line.startsWith("[FAILED]"))).toEqual([]);
    expect(report).toContain("[passed] The chat log follows a card that grows");
    expect(await gm.evaluate(() => [game.scenes.size, game.actors.size, game.messages.size])).toEqual([0, 0, 1]);
  });
});
