import { expect, it } from "vitest";
import { sitDown } from "../play/seat.ts";
import { seriousFindings } from "../support/browser.ts";
import { OPENERS } from "./openers.ts";

/** Runs in the page. The id of the last window of this class, or of the dialog. */
const idOf = (name) =>
  [...foundry.applications.instances.values()].findLast(
    (app) => app.rendered && (/^[a-z]/.test(name) ? app.element.matches("dialog") : app.constructor.name === name),
  )?.id;

function setTheme(name) {
  for (const one of ["light", "dark"]) document.body.classList.toggle(`theme-${one}`, one === name);
}

async function closeAll() {
  for (const app of [...foundry.applications.instances.values()]) if (app.hasFrame) await app.close({ animate: false });
}

it("every window passes axe in both themes, on each of its tabs and while it is edited", async () => {
  const { gm, player1, dice } = await sitDown(["gm", "player1"], { demo: true, bar: true });
  const { table } = gm;
  const faults = [];
  /** Only colours differ in the second theme. */
  async function inspect(root, name) {
    await table.settle();
    for (const [theme, options] of Object.entries({ light: {}, dark: { runOnly: "color-contrast" } })) {
      await root.page().evaluate(setTheme, theme);
      await table.screenshot(root, `window-${name}-${theme}`);
      const found = await seriousFindings(root.page(), root, options);
      faults.push(...found.map((fault) => `${name}, ${theme}: ${fault}`));
    }
  }

  for (const [name, open] of Object.entries(OPENERS)) {
    const root =
      (await open(gm, player1, dice)) ??
      gm.page.locator(`[id="${await (await gm.page.waitForFunction(idOf, name)).jsonValue()}"]`);
    await root.waitFor();
    await inspect(root, name);
    const others = root.locator(".window-content nav button:not(.active, [aria-current]), [data-action=toggleEditing]");
    for (const [place, control] of (await others.elementHandles()).entries()) {
      await control.click();
      await inspect(root, `${name}-${place + 1}`);
    }
    for (const { page } of [gm, player1]) await page.evaluate(closeAll);
  }
  expect(faults).toEqual([]);
}, 600_000);
