import { expect, it } from "vitest";
import { openBrowserTable, seriousFindings } from "../../support/browser.ts";
import { eachGeneration } from "../../support/table.ts";
import { openScenery } from "./scenery-support.ts";

eachGeneration("aiming in a browser", (generation) => {
  it("aims a blast that a wall stops, puts down a zone by keyboard, and walks into it", async () => {
    const setUp = await openScenery(generation, ["gm"]);
    await setUp.walk(setUp.goblins[1], 6, 5, "displace");
    await setUp.done(() => setUp.goblins[2].update({ x: 700, y: 300, hidden: true }));
    await setUp.done(() => setUp.scene.createEmbeddedDocuments("Wall", [{ c: [500, 500, 900, 500] }]));
    const world = setUp.table.snapshot();
    await setUp.table.close();
    const table = await openBrowserTable({ generation, world });
    const [gm, page] = [
      await table.page("gm"),
      await table.page("player2", { theme: generation === 13 ? "light" : "dark" }),
    ];
    const wounds = () =>
      gm.evaluate(() =>
        globalThis.canvas.scene.tokens
          .filter(({ actorLink }) => !actorLink)
          .map(({ actor }) => actor.system.wounds.value)
          .sort(),
      );
    const open = async (spell) => {
      await page.evaluate(async (name) => {
        const { game, CONFIG } = globalThis;
        CONFIG.Dice.randomUniform = () => 0.35;
        await game.actors.getName("Isolde").sheet.render({ force: true });
        void game.system.api.prompt({ kind: "cast", actor: game.actors.getName("Isolde"), spell: name });
      }, spell);
      await page.getByRole("button", { name: "Click the map" }).waitFor();
    };
    const marks = (kind) => page.locator(`#hud [data-irontithe=aim] [data-kind=${kind}]`).count();

    await open("Blast");
    const { x, y } = await page.evaluate(() => globalThis.canvas.clientCoordinatesFromCanvas({ x: 660, y: 340 }));
    await page.mouse.move(x, y);
    await expect
      .poll(() => page.locator(".roll-dialog .targets label").allInnerTexts())
      .toEqual(["Maud", expect.stringContaining("Goblin")]);
    expect([await marks("range"), await marks("area"), await marks("caught"), await marks("friend")]).toEqual([
      1, 1, 1, 1,
    ]);
    await page.getByText("90% to cast").waitFor();
    // The goblin's odds are the GM's secret.
    await expect
      .poll(() => page.locator("#hud [data-irontithe=aim] text").allTextContents())
      .toEqual([expect.any(String), expect.stringMatching(/^≈\d\.\d$/)]);
    await table.screenshot(page, `aiming-${generation}`);
    await page.mouse.click(x, y);
    await page.keyboard.press("Enter");
    await expect.poll(wounds, { timeout: 20_000 }).toEqual([23, 23, 30]);

    // A click that comes straight from a refused point still leaves Enter on Roll.
    await open("Blast");
    const far = await page.evaluate(() => globalThis.canvas.clientCoordinatesFromCanvas({ x: 550, y: 750 }));
    await page.mouse.move(far.x, far.y);
    await page.locator(".roll-dialog [type=submit]:disabled").waitFor();
    await page.mouse.click(x, y);
    expect(await page.evaluate(() => document.activeElement.type)).toBe("submit");
    await page.keyboard.press("Escape");
    await page.locator(".roll-dialog").waitFor({ state: "detached" });

    await open("Embers");
    for (const key of ["ArrowDown", "ArrowDown", "ArrowDown", "Enter", "Enter"]) await page.keyboard.press(key);
    await expect.poll(() => gm.evaluate(() => globalThis.canvas.scene.regions.size), { timeout: 20_000 }).toBe(1);
    await gm.evaluate(async () => {
      const { game, canvas } = globalThis;
      await game.combat.nextTurn();
      await canvas.scene.tokens.find(({ x, y }) => x === 600 && y === 500).move({ x: 1000, y: 600 });
    });
    await expect.poll(wounds, { timeout: 20_000 }).toEqual([23, 23, 23]);

    await gm.evaluate(() => new (globalThis.game.settings.menus.get("irontithe.mapMenu").type)().render());
    await gm.getByLabel("Zones").waitFor();
    await table.screenshot(gm, `zone-${generation}`);
    expect(await seriousFindings(gm, "#irontithe-map-rules")).toEqual([]);
    await gm.getByLabel("Zones").uncheck();
    await expect.poll(() => gm.evaluate(() => globalThis.canvas.scene.regions.size)).toBe(0);
  }, 120_000);
});
