// Sorts the test files by what they import, so that a new test needs no entry anywhere.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";

const ROOT = path.join(import.meta.dirname, "../..");
const RELATIVE_IMPORT = /(?:from |import\(?\s*)"(\.[^"]+\.ts)"/g;

/** Slow without a browser: random play at length, the sweep for secrets, and whatever packs or installs the system. */
const SLOW = /(soak|table\/secrets)\.test\.ts$|^tests\/tools\/(install|package|prepare)\b/;
/** Sweeps at a table that open many worlds or play many steps. */
const LONG =
  /^tests\/(hazards|table\/(chance|relay|self-test))\/|\/(hazards|hostile|trust[\w-]*|sizes|conservation|chapters|forecast|building)\.test\.ts$/;
/** The tests of what V13 and V14 do differently. */
const GENERATIONS_DIFFER = /^tests\/(sandbox|foundry|worlds)\/|\/(tokens|geometry\/reading)\.test\.ts$/;

const sources = new Map();

function sourceOf(file) {
  const where = path.join(ROOT, file);
  if (!sources.has(file)) sources.set(file, existsSync(where) ? readFileSync(where, "utf8") : "");
  return sources.get(file);
}

/** The file and all that it imports, followed as far as the edge of `tests/`. */
function importsOf(file) {
  const found = new Set([file]);
  for (const one of found) {
    if (!one.startsWith("tests/")) continue;
    for (const [, specifier] of sourceOf(one).matchAll(RELATIVE_IMPORT))
      found.add(path.posix.join(one, "..", specifier));
  }
  return found;
}

function describeFile(file) {
  const imports = importsOf(file);
  const isSlow = SLOW.test(file) || imports.has("tools/chromium.ts");
  const own = [...imports].filter((one) => /^tests\/(?!support\/)/.test(one));
  return {
    file,
    suite: isSlow ? "slow" : imports.has("tests/support/paths.ts") ? "table" : "pure",
    isLong: LONG.test(file),
    hasGenerations: own.some((one) => sourceOf(one).includes("eachGeneration(")),
    generationsDiffer: GENERATIONS_DIFFER.test(file),
  };
}

export const TEST_FILES = readdirSync(path.join(ROOT, "tests"), { recursive: true })
  .filter((file) => file.endsWith(".test.ts"))
  .map((file) => describeFile(`tests/${file.replaceAll(path.sep, "/")}`));
