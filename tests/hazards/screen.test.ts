import { expect, it } from "vitest";
import { openBrowserTable, seriousFindings } from "../support/browser.ts";
import { openSkirmish, seat } from "../support/skirmish.ts";
import { eachGeneration } from "../support/table.ts";
import { stab, swing } from "../table/cards/support.ts";
import { faintInk, ourSelectors, unreachable } from "./screen.ts";

/** Foundry's seventh font size, where the usual fifth is 16px. */
const LARGE_FONT = "20px";
const THEMES = ["light", "dark"];

async function playedWorld(generation) {
  const table = await openSkirmish({ generation, users: ["gm", "player1"] });
  const { api, maud, isolde, goblins } = seat(table.gm);
  await api.setCondition({ actor: maud, condition: "Shaken" });
  table.dice(9, 2);
  await api.startEncounter({ party: [maud, isolde], adversaries: goblins });
  await swing(table, [7, 6]);
  await stab(table, [8], { override: true });
  const world = table.snapshot();
  await table.close();
  return world;
}

function setThemes([windows, sidebar]) {
  const theme = (element, name) => {
    for (const one of ["light", "dark"]) element.classList.toggle(`theme-${one}`, one === name);
  };
  theme(document.body, windows);
  for (const part of document.querySelectorAll("#sidebar, .chat-log")) {
    part.classList.add("themed");
    theme(part, sidebar);
  }
}

eachGeneration("a small screen with large text", (generation) => {
  it("H25: is readable and within reach in every mix of themes, and our styles touch nothing else", async () => {
    const table = await openBrowserTable({ generation, world: await playedWorld(generation) });
    const page = await table.page("gm", { reducedMotion: "reduce" });
    await page.evaluate((size) => (document.documentElement.style.fontSize = size), LARGE_FONT);
    const faults = new Set();
    const inspect = async (name, selector, inSidebar = false) => {
      const root = page.locator(selector).first();
      await root.waitFor();
      await table.settle();
      const found = await root.evaluate(unreachable);
      // A window takes the application theme alone, so the interface's is set against it.
      const mixes = THEMES.flatMap((one) =>
        THEMES.flatMap((other) => (inSidebar || one !== other ? [[one, other]] : [])),
      );
      for (const mix of mixes) {
        await page.evaluate(setThemes, mix);
        const dim = await seriousFindings(page, root, { exclude: ".message-header", runOnly: "color-contrast" });
        found.push(...[...dim, ...(await root.evaluate(faintInk))].map((fault) => `${mix.join("/")} ${fault}`));
      }
      await table.screenshot(page, `large-${name}`);
      for (const fault of found) faults.add(`${name}: ${fault}`);
    };
    const closeAll = () =>
      page.evaluate(async () => {
        for (const app of [...foundry.applications.instances.values()]) if (app.hasFrame) await app.close();
      });
    const show = async (open, ...args) => (await closeAll(), page.evaluate(open, ...args));
    const sheetOf = (name) => void game.actors.getName(name).sheet.render({ force: true });

    await inspect("cards", ".chat-log", true);
    await page.click("#sidebar-tabs [data-tab=combat]");
    await inspect("tracker", "#combat", true);
    await show(sheetOf, "Isolde");
    for (const tab of ["actions", "skills", "magic", "gear", "notes"]) {
      await page.click(`.actor-sheet nav [data-tab=${tab}]`);
      await inspect(tab, ".actor-sheet");
    }
    for (const [tool, selector] of Object.entries({
      rebuild: ".builder",
      advance: ".advance-window",
      rest: ".rest-window",
    })) {
      await show(sheetOf, "Maud");
      await page.click(`[data-what=${tool}]`);
      await inspect(tool, selector);
    }
    await show(sheetOf, "Goblin");
    await inspect("creature", ".actor-sheet");
    await show(() => void game.actors.getName("Maud").items.getName("Longsword").sheet.render({ force: true }));
    await inspect("item", ".application.irontithe.sheet");
    await show(() => {
      canvas.tokens.setTargets([canvas.scene.tokens.getName("Goblin").id]);
      void game.system.api.prompt({ kind: "cast", actor: game.actors.getName("Isolde"), spell: "Spark" });
    });
    await inspect("dialog", ".roll-dialog:not(.computing)");
    expect([...faults]).toEqual([]);

    const selectors = await page.evaluate(ourSelectors);
    expect(selectors.length).toBeGreaterThan(100);
    expect(selectors.filter((selector) => !selector.includes("irontithe"))).toEqual([]);
  }, 300_000);
});
