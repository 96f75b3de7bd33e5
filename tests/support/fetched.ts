// What a client downloads of the system until its game is ready and the page has stopped drawing.
import { statSync } from "node:fs";
import path from "node:path";
import { DIST } from "./paths.ts";

export const BUDGETS = { script: 210_000, style: 40_000 };

/**
 * Reloads a page, and gives the files' names and their bytes, uncompressed. The action bar is off unless `bar` is set, as
 * it is a player's first use of the rules and nothing at the start waits for it.
 */
export async function fetchedBy(table, page, { bar = false } = {}) {
  await page.evaluate((on) => game.settings.set("irontithe", "actionBar", on), bar);
  await table.settle();
  await page.reload();
  await page.evaluate(() => globalThis.sandbox.started);
  if (bar) await page.locator(".action-bar .use").first().waitFor();
  await table.settle();
  await page.waitForLoadState("networkidle");
  const urls = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  const files = [...new Set(urls.flatMap((url) => /\/systems\/irontithe\/([^?]+)/.exec(url)?.[1] ?? []))];
  const bytesOf = (ending) =>
    files.reduce((sum, file) => sum + (file.endsWith(ending) ? statSync(path.join(DIST, file)).size : 0), 0);
  return {
    files,
    script: bytesOf(".mjs"),
    style: bytesOf(".css"),
    strings: bytesOf(".json"),
    templates: bytesOf(".hbs"),
  };
}
