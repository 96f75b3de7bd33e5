import { expect, it } from "vitest";
import { openBrowserTable, seriousFindings } from "../../support/browser.ts";
import { ISOLDE, MAUD, openSkirmish, seat } from "../../support/skirmish.ts";
import { eachGeneration } from "../../support/table.ts";

const STORM = { ...ISOLDE.items[0], name: "Storm", tn: 9, damage: "2d10", area: 10, resist: "half" };

async function openFight(generation) {
  const maud = { items: [...MAUD.items, "Dagger"] };
  const setUp = await openSkirmish({ generation, users: ["gm"], maud, isolde: { items: [STORM] } });
  const fighters = seat(setUp.gm);
  setUp.dice(9, 2);
  await fighters.api.startEncounter({ party: [fighters.maud, fighters.isolde], adversaries: fighters.goblins });
  await setUp.settle();
  const world = setUp.snapshot();
  await setUp.close();
  return openBrowserTable({ generation, world });
}

/** `actor` and `targets` are names. Gives the dialog once its odds are in. */
async function open(page, fields, targets = []) {
  await page.evaluate(
    ([given, names]) => {
      const { game, canvas } = globalThis;
      const { tokens } = canvas.scene;
      canvas.tokens.setTargets(names.map((name) => tokens.getName(name).id));
      const actors = tokens.filter(({ name }) => name === "Goblin");
      void game.system.api.prompt({ ...given, actors, actor: game.actors.getName(given.actor) });
    },
    [fields, targets],
  );
  const dialog = page.locator(".roll-dialog:not(.computing)");
  await dialog.waitFor();
  return dialog;
}

const KINDS = {
  test: [{ kind: "test", actor: "Maud", skill: "Climbing", dv: 7 }],
  attack: [{ kind: "attack", actor: "Maud", weapon: "Longsword" }, ["Goblin"]],
  refused: [{ kind: "attack", actor: "Maud", weapon: "Dagger" }, ["Isolde"]],
  participants: [{ kind: "cast", actor: "Isolde", spell: "Storm", enhancements: { empower: 1 } }, ["Goblin"]],
  hold: [{ kind: "act", actor: "Maud", action: "Hold" }],
  group: [{ kind: "groupAttack" }, ["Maud"]],
};

it("draws each kind of dialog accessibly in both themes", async () => {
  const table = await openFight(14);
  const page = await table.page("gm");
  for (const [name, [fields, targets]] of Object.entries(KINDS)) {
    const dialog = await open(page, fields, targets);
    for (const theme of ["light", "dark"]) {
      await page.locator("body").evaluate((body, chosen) => {
        for (const one of ["light", "dark"]) body.classList.toggle(`theme-${one}`, one === chosen);
      }, theme);
      await table.screenshot(dialog, `dialog-${name}-${theme}`);
      expect(await seriousFindings(page, dialog), `${name} ${theme}`).toEqual([]);
    }
    await page.keyboard.press("Escape");
    await dialog.waitFor({ state: "detached" });
  }
}, 120_000);

eachGeneration("the roll dialog in a browser", (generation) => {
  it("gathers round a point clicked on the map, keeps the caret while typing, and rolls once", async () => {
    const table = await openFight(generation);
    const page = await table.page("player2");
    const dialog = await open(page, { kind: "cast", actor: "Isolde", spell: "Storm" });
    await dialog.getByRole("button", { name: "Click the map" }).waitFor();
    const { x, y } = await page.evaluate(() => globalThis.canvas.clientCoordinatesFromCanvas({ x: 350, y: 250 }));
    await page.mouse.click(x, y);
    await table.screenshot(page, "dialog-area");
    await expect.poll(() => dialog.locator(".targets label").allInnerTexts()).toEqual(["Maud", "Goblin"]);

    await dialog.getByLabel("One-off bonus").pressSequentially("2");
    await page.keyboard.press("Home");
    await page.keyboard.type("-1", { delay: 60 });
    await expect.poll(() => dialog.locator(".formula").first().innerText()).toBe("1d10 − 9");

    await table.page("gm");
    const cards = () => page.evaluate(() => globalThis.game.messages.size);
    const before = await cards();
    await dialog.getByRole("button", { name: "Roll" }).dblclick();
    await expect.poll(cards, { timeout: 20_000 }).toBe(before + 1);
    await table.settle();
    expect(await cards()).toBe(before + 1);
  });
});
