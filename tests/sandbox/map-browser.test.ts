import { expect, it } from "vitest";
import { openBrowserTable, seriousFindings } from "../support/browser.ts";
import { buildFixture } from "./fixture/build.ts";

const systemDir = await buildFixture();

it("lets a GM draw difficult ground, open a door and drag a token through both", async () => {
  const table = await openBrowserTable({ systemDir });
  const gm = await table.page("gm");
  await gm.evaluate(async () => {
    const { Hooks, Scene } = globalThis;
    Hooks.on("renderHeadsUpDisplayContainer", (_hud, element) => {
      element.innerHTML = '<b style="position: absolute; left: 100px; top: 200px">HUD</b>';
    });
    Hooks.on("moveToken", (_token, { method, passed }) => (globalThis.moved = [method, passed.cost]));
    await Scene.create({
      name: "Cellar",
      width: 1400,
      height: 900,
      padding: 0,
      environment: { darknessLevel: 0.6 },
      tokens: [{ name: "Ada", x: 100, y: 200, light: { dim: 10, bright: 5 } }],
      walls: [{ c: [700, 0, 700, 200] }, { c: [700, 200, 700, 300], door: 1 }, { c: [700, 300, 700, 900] }],
      lights: [{ x: 1100, y: 600, config: { dim: 12, bright: 6, color: "#ff9944" } }],
      notes: [{ x: 1100, y: 200, text: "Well" }],
    });
  });
  const at = (x, y) => gm.evaluate((point) => globalThis.canvas.clientCoordinatesFromCanvas(point), { x, y });
  async function drag(...ends) {
    const [from, to] = await Promise.all(ends.map((end) => at(...end)));
    await gm.mouse.move(from.x, from.y);
    await gm.mouse.down();
    await gm.mouse.move(to.x, to.y, { steps: 3 });
    await gm.mouse.up();
  }

  await gm.getByRole("button", { name: "Regions" }).click();
  await drag([320, 120], [480, 380]);
  await gm.getByLabel("Shown").selectOption("2");
  await gm.getByRole("button", { name: "Add the behaviour" }).click();
  const walk = gm.locator('[name="system.difficulties.walk"] [type="number"]');
  await walk.fill("2");
  await walk.blur();
  await table.screenshot(gm, "sandbox-behaviour");
  for (const part of [".region-config", ".behavior-config"]) expect(await seriousFindings(gm, part)).toEqual([]);
  for (const part of [".behavior-config", ".region-config"]) await gm.locator(`${part} [type="submit"]`).click();
  await gm.locator(".region-config").waitFor({ state: "detached" });
  await gm.locator(".region").click();
  await gm.locator('.region-config [data-action="close"]').click();
  await gm.getByRole("button", { name: "Regions" }).click();

  await gm.getByRole("button", { name: "Closed door" }).click();
  await gm.getByRole("button", { name: "Open door" }).waitFor();
  await drag([150, 250], [850, 250]);
  await gm.waitForFunction(() => globalThis.moved);
  // Seven squares, two of them twice over.
  expect(await gm.evaluate(() => globalThis.moved)).toEqual(["dragging", 45]);
  await table.screenshot(gm, "sandbox-map");

  await gm.evaluate(() => globalThis.canvas.scene.update({ grid: { type: 2 } }));
  await gm.evaluate(() => globalThis.canvas.animatePan({ x: 600, y: 400 }));
  await table.screenshot(gm, "sandbox-hexes");
  const [label, point] = [await gm.locator("#hud b").boundingBox(), await at(100, 200)];
  expect(Math.hypot(label.x - point.x, label.y - point.y)).toBeLessThan(1);
});
