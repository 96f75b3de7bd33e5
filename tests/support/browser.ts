// The sandbox in real Chromium. Errors fail the test, and the table closes, just as with `openTable`.
//
//   const table = await openBrowserTable({ generation: 13, demo: true });
//   const gm = await table.page("gm"); // a Playwright page whose game is ready
//   await table.screenshot(gm.locator("#sidebar"), "sidebar"); // .cache/screenshots/sidebar.png
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import axe from "axe-core";
import { serve } from "../../sandbox/server/http.ts";
import { launchBrowser } from "../../tools/chromium.ts";
import { seedDice, seedOfTab } from "./dice.ts";
import { Faults, openTables } from "./faults.ts";
import { greeted } from "./greeted.ts";
import { CLIENT_BUNDLE, DIST, SCREENSHOTS } from "./paths.ts";
import { Settling } from "./settling.ts";

export async function openBrowserTable({
  generation = 14,
  demo = false,
  world = demo ? undefined : {},
  greet = demo,
  prefix = "",
  systemDir = DIST,
} = {}) {
  const browser = await launchBrowser();
  const client = readFileSync(CLIENT_BUNDLE, "utf8");
  const options = { systemDir, generation, world: greet ? world : greeted(world), prefix, client };
  const server = await serve(options).catch(async (error) => {
    await browser.close();
    throw error;
  });
  const faults = new Faults();
  const settling = new Settling();

  const table = {
    url: server.url,
    faults,
    errors: faults.messages,
    expectError: (pattern) => faults.expect(pattern),

    /** Opens a tab. Beside `theme`, the options are Playwright's for a context, such as `viewport`. */
    async page(user, { theme = "dark", ...options } = {}) {
      const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, ...options });
      page.on("pageerror", (error) => faults.messages.push(`[${user}] ${error.stack ?? error}`));
      page.on(
        "console",
        (entry) =>
          entry.type() === "error" && faults.messages.push(`[${user}] ${entry.text()} ${entry.location().url}`),
      );
      await settling.watch(page);
      await page.goto(`${server.url}?user=${user}&theme=${theme}`);
      await page.evaluate(() => globalThis.sandbox.started);
      await page.evaluate(seedDice, seedOfTab(browser.contexts().length));
      return page;
    },

    /** Resolves when no page has a message, render, debounce or first-use load in flight. */
    settle: () => settling.settle(),

    /** Takes a page or a locator, and a name or an absolute path without its ending. Gives the file's path. */
    async screenshot(target, name) {
      const path = resolve(SCREENSHOTS, `${name}.png`);
      await table.settle();
      await target.screenshot({ path, animations: "disabled" });
      return path;
    },

    async close() {
      if (!openTables.delete(table)) return;
      await browser.close();
      await server.close();
    },
  };
  openTables.add(table);
  return table;
}

/** Runs in the page. axe cannot tell that an element with a click action is a control. */
const beyondKeyboard = (parts) =>
  parts
    .flatMap((part) => [...part.querySelectorAll("[data-action]")])
    .filter((one) => one.checkVisibility() && !one.closest(".window-header") && !one.querySelector("button"))
    .filter((one) => one.tabIndex < 0 || one.matches("a:not([href], [tabindex])"))
    .map(({ outerHTML }) => `keyboard: ${outerHTML.slice(0, 200)}`);

/**
 * What axe finds in a part of a page that is worse than minor, and the controls there that Tab never reaches. `part` is
 * a selector or a locator. `options` are axe's own, and `exclude` is a selector of parts to leave out.
 */
export async function seriousFindings(page, part, { exclude = [], ...options } = {}) {
  if (!(await page.evaluate(() => "axe" in globalThis))) await page.evaluate(axe.source);
  const include = typeof part === "string" ? part : await part.elementHandle();
  const { violations } = await page.evaluate(
    ([context, given]) => globalThis.axe.run(context, { resultTypes: ["violations"], ...given }),
    [{ include, exclude }, options],
  );
  const found = violations
    .filter(({ impact }) => impact !== "minor")
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  const parts = typeof part === "string" ? page.locator(part) : part;
  return options.runOnly ? found : [...found, ...(await parts.evaluateAll(beyondKeyboard))];
}
