import { expect, it } from "vitest";
import { openBrowserTable, seriousFindings } from "../../support/browser.ts";

it.each([
  [13, "light"],
  [14, "dark"],
])(
  "suggests foes, places them with one click, and then makes the fight Hard (V%i, %s)",
  async (generation, theme) => {
    const table = await openBrowserTable({ generation });
    const gm = await table.page("gm", { theme });
    const inspect = async (name) => {
      await table.screenshot(gm.locator(".forecast"), `muster-${name}-${theme}`);
      expect(await seriousFindings(gm, ".forecast .window-content"), name).toEqual([]);
    };
    const press = (name) => gm.locator(".forecast").getByRole("button", { name }).first().click();
    await gm.evaluate(async () => {
      for (const archetype of ["Reaver", "Druid", "Priest"]) await game.system.api.importActor({ archetype });
      await (await Scene.create({ name: "Moor", width: 3000, height: 2000, active: true })).view();
    });
    await gm.click("#sidebar [data-tab=actors]");
    await gm.click("[data-irontithe=forecast]");
    await gm.selectOption('[name="muster.verdict"]', "fair");
    await press("Suggest foes");
    const offers = gm.locator(".forecast [data-key=muster] li");
    await offers.nth(2).waitFor({ timeout: 90_000 });
    await press(/^Use/);
    await gm.getByRole("heading", { name: "Fair" }).waitFor();
    await inspect("suggested");
    await press(/^Stronger/);
    await press(/^Place and start$/);
    await gm.waitForFunction(() => game.combat?.started);
    await gm.locator(".forecast").waitFor({ state: "detached" });
    const field = () =>
      gm.evaluate(() =>
        game.combat.combatants.map(({ token: { x, y, actor }, system: { side } }) => ({
          x,
          y,
          side,
          step: actor.flags.irontithe?.scaling?.step ?? 0,
        })),
      );
    const placed = await field();
    const [party, adversaries] = ["party", "adversaries"].map((one) => placed.filter(({ side }) => side === one));
    expect([party.length, adversaries[0].step]).toEqual([3, 1]);
    const gaps = party.flatMap((a) => adversaries.map((b) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y))));
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(600);
    const imported = await gm.evaluate(() =>
      game.actors.filter(({ type }) => type === "creature").map(({ flags }) => flags),
    );
    expect(imported.length).toBeLessThanOrEqual(2);
    expect(JSON.stringify(imported)).not.toContain("scaling");

    await gm.click("#sidebar [data-tab=actors]");
    await gm.click("[data-irontithe=forecast]");
    await press("Take the scene's tokens");
    await gm.locator(".forecast [data-step]").waitFor();
    await press("Make it Hard");
    await gm.getByRole("heading", { name: "Hard" }).waitFor({ timeout: 60_000 });
    await inspect("hard");
    expect(await gm.evaluate(async () => (await game.system.api.forecast({ fights: 400, seed: 5 })).verdict)).toBe(
      "hard",
    );
    await gm.evaluate(() =>
      game.actors
        .find(({ type }) => type === "creature")
        .sheet.render({ force: true })
        .then(() => 0),
    );
    await table.screenshot(gm.locator(".actor-sheet"), `muster-sheet-${theme}`);
  },
  200_000,
);
