// What a client downloads of the system until its game is ready and the page has stopped drawing.
import { statSync } from "node:fs";
import path from "node:path";
import { DIST } from "./paths.ts";

export const BUDGETS = { script: 210_000, style: 40_000 };

/** The names of the files that a page has fetched, and their bytes, uncompressed. A user's character has its action bar. */
export async function fetchedBy(table, page) {
  if (await page.evaluate(() => Boolean(game.user.character))) await page.locator(".action-bar h2").waitFor();
  await page.evaluate(() => new Promise((resolve) => requestIdleCallback(resolve)));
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
