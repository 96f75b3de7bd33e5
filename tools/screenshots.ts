// Retakes the manual's pictures, by playing the demonstration in Chromium.
import path from "node:path";
import type { Locator, Page } from "playwright-core";
import { serve } from "../sandbox/server/http.ts";
import { launchBrowser } from "./chromium.ts";
import { runAsCommand } from "./command.ts";
import { ROOT } from "./project.ts";

const settle = (page: Page) => page.waitForFunction("!sandbox.isBusy()");

async function shoot(page: Page, name: string, part: Locator | Page = page): Promise<void> {
  await settle(page);
  await part.screenshot({ path: path.join(ROOT, "docs/images", `${name}.png`), animations: "disabled" });
}

/** Takes a picture with nothing hovered or focused. */
async function take(page: Page, name: string, part: Locator | Page = page): Promise<void> {
  await page.mouse.move(0, 0);
  await page.evaluate("document.activeElement.blur()");
  await shoot(page, name, part);
}

/** Runs a macro with these d10 faces. It has `api`, and `token(name)`. */
const macro = (page: Page, source: string, faces: number[] = []) =>
  page.evaluate(`(async () => {
    const [{ api }, faces] = [game.system, ${JSON.stringify(faces)}];
    const token = (name) => canvas.scene.tokens.getName(name);
    CONFIG.Dice.randomUniform = () => 1 - ((faces.shift() ?? 5) - 0.5) / 10;
    ${source};
  })()`);

const openSheet = (page: Page, name: string) =>
  macro(page, `await token("${name}").actor.sheet.render({ force: true, position: { left: 16, top: 48 } })`);

async function closeWindows(page: Page): Promise<void> {
  await macro(
    page,
    `for (const app of [...foundry.applications.instances.values()]) if (app.hasFrame) await app.close()`,
  );
}

async function target(page: Page, name: string): Promise<void> {
  await page.locator(`.token[data-name="${name}"]`).hover();
  await page.keyboard.press("t");
}

async function aimAt(page: Page, spell: string, name: string): Promise<void> {
  await page.locator(".action-bar").getByText(spell).click();
  await page.locator("body.irontithe-aiming").waitFor();
  const box = await page.locator(`.token[data-name="${name}"]`).boundingBox();
  if (box) await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2, { steps: 3 });
  await page.waitForTimeout(500);
}

const click = (page: Page, row: string) => page.locator(".vitals").getByRole("button", { name: row }).click();

async function play(gm: Page, first: Page, second: Page): Promise<void> {
  await macro(gm, `await game.messages.contents[0]?.delete(); await game.combat.startCombat()`, [8, 3]);
  await macro(gm, `await token("Hedda Coldiron").update({ x: 600, y: 700 })`);
  await macro(
    gm,
    `for (const { actor } of canvas.scene.tokens) if (actor.type === "creature") await actor.update({ system: { revealed: true } })`,
  );
  await macro(gm, `await api.setCondition({ actor: token("Bandit 3"), condition: "Bleeding", stacks: 2 })`);

  await target(first, "Bandit 2");
  await openSheet(first, "Hedda Coldiron");
  await take(first, "character", first.locator(".actor-sheet"));
  await macro(
    first,
    `await api.attack({ actor: token("Hedda Coldiron"), weapon: "Warhammer", targets: [token("Bandit 1")] })`,
    [10, 9, 3, 6, 4],
  );
  await closeWindows(first);

  await second.locator(`.token[data-name="Odo Fenn"]`).click();
  await second.locator(".action-bar").getByText("Rime Lance").waitFor();
  await aimAt(second, "Furnace Bloom", "Bandit 3");
  await shoot(second, "table");
  await second.keyboard.press("Escape");
  await closeWindows(second);
  await target(second, "Poacher");
  await second.locator(".action-bar").getByText("Rime Lance").waitFor();
  await take(second, "bar", second.locator(".action-bar"));
  await openSheet(second, "Odo Fenn");
  await click(second, "Rime Lance");
  await second.locator(".roll-dialog").getByText("%").first().waitFor();
  await take(second, "cast", second.locator(".roll-dialog"));

  await gm.click("#sidebar-tabs [data-tab=combat]");
  await take(gm, "tracker", gm.locator("#combat"));

  await openSheet(gm, "The Old Sexton");
  await take(gm, "creature", gm.locator(".actor-sheet"));
  await closeWindows(gm);
  await macro(gm, `await game.actors.getName("Odo Fenn").items.getName("Rime Lance").sheet.render({ force: true })`);
  await gm.click(".item-sheet [data-action=toggleEditing]");
  await take(gm, "item", gm.locator(".item-sheet"));
  await closeWindows(gm);

  await macro(gm, `await (await Actor.create({ name: "Wren", type: "character" })).sheet.render({ force: true })`);
  await gm.click("[data-what=build]");
  await gm.getByRole("button", { name: /^Archer/ }).click();
  await take(gm, "builder", gm.locator(".builder"));

  await macro(gm, `await game.combat.nextTurn()`);
  await macro(
    gm,
    `await api.attack({ actor: token("Poacher"), weapon: token("Poacher").actor.system.weapons[0].id, targets: [token("Sael Thornwick")] })`,
    [9, 9],
  );
  await take(first, "reaction", first.locator("#chat .chat-message:has(.offer)"));
}

await runAsCommand(import.meta.filename, async () => {
  const server = await serve({ systemDir: path.join(ROOT, "dist"), generation: 14 });
  const browser = await launchBrowser();
  const join = async (user: string, theme: string) => {
    const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
    await page.goto(`${server.url}?user=${user}&theme=${theme}`);
    await page.evaluate("sandbox.started");
    return page;
  };
  try {
    await play(await join("gm", "dark"), await join("player1", "dark"), await join("player2", "light"));
  } finally {
    await browser.close();
    await server.close();
  }
});
