// The small questions that our sheets and tracker ask, and the card that greets a new world.
import { expect, it } from "vitest";
import { openBrowserTable, seriousFindings } from "../support/browser.ts";
import { openSkirmish, seat } from "../support/skirmish.ts";
import { stab } from "../table/cards/support.ts";

async function waitingFight() {
  const table = await openSkirmish({ users: ["gm"] });
  const { api, maud, isolde, goblins } = seat(table.gm);
  table.dice(9, 2);
  await api.startEncounter({ party: [maud, isolde], adversaries: goblins });
  await stab(table, [8], { override: true });
  const world = table.snapshot();
  await table.close();
  return world;
}

it("asks its questions accessibly, and takes the answers from the keyboard", async () => {
  const table = await openBrowserTable({ world: await waitingFight() });
  const page = await table.page("gm", { reducedMotion: "reduce" });
  const dialog = page.locator(".application.dialog");
  const answer = async (opener, name) => {
    await opener.press("Enter");
    await table.screenshot(dialog, `question-${name}`);
    expect(await seriousFindings(page, dialog.locator(".window-content")), name).toEqual([]);
    await dialog.getByRole("button", { name }).first().press("Enter");
    await dialog.waitFor({ state: "detached" });
  };

  await page.evaluate(() => ui.combat.activate());
  await page.evaluate(() => void (canvas.animatePan = async (view) => (globalThis.panned = view)));
  await page.locator("#combat [data-action=show]").first().press("Enter");
  await expect.poll(() => page.evaluate(() => globalThis.panned?.duration)).toBe(1);
  await answer(page.locator("#combat").getByRole("button", { name: "End turn" }), "Cancel");
  await page.evaluate(() => void game.actors.getName("Maud").sheet.render({ force: true }));
  await page.locator(".actor-sheet nav [data-tab=gear]").press("Enter");
  await page.evaluate(() =>
    game.actors
      .getName("Maud")
      .update({ "system.coin": 5 })
      .then(() => 0),
  );
  await answer(page.locator(".purse [data-action=give]"), "Give");
  await expect.poll(() => page.evaluate(() => game.actors.getName("Isolde").system.coin)).toBe(1);
}, 120_000);

it("greets accessibly, and keeps still for someone who asks for reduced motion", async () => {
  const table = await openBrowserTable({ greet: true });
  const page = await table.page("gm", { reducedMotion: "reduce" });
  await page.locator(".chat-log .message-content button").first().waitFor();
  expect(await seriousFindings(page, ".chat-log .message-content")).toEqual([]);

  await page.evaluate(async () => {
    const actor = await game.system.api.importActor({ type: "character", name: "Maud" });
    void game.system.api.prompt({ kind: "test", actor, characteristic: "physique", dv: 7 });
  });
  await page.locator(".roll-dialog").waitFor();
  const moving = await page.locator(".roll-dialog").evaluate((dialog) => {
    dialog.classList.add("computing");
    return [...dialog.querySelectorAll(".window-content *")].filter((one) => {
      const { transitionDuration, transitionDelay, animationName } = getComputedStyle(one);
      return [transitionDuration, transitionDelay, animationName].join() !== "0s,0s,none";
    }).length;
  });
  expect(moving).toBe(0);
}, 120_000);
