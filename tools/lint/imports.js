// What a file in src/ may import. Type-only and lazy imports count like any other. Paths are from the project's root.
import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import ts from "typescript";
import { LAYERS } from "./layers.js";

export const ROOT = path.resolve(import.meta.dirname, "../..");
const ENGINE = "src/table/engine/";

export const fromRoot = (file) => path.relative(ROOT, file).replaceAll(path.sep, "/");
const rulesetOf = (file) => /^src\/(companions\/[^/]+|(?!table\/)[^/]+)\//.exec(file)?.[0];
const isPackage = (specifier) => !specifier.startsWith(".");
const resolve = (file, specifier) => (isPackage(specifier) ? specifier : path.posix.join(file, "..", specifier));

const known = new Map();

/** The specifiers that a file on disk imports. An editor's linter lives long, so a changed file is read again. */
export function importsOf(file) {
  const full = path.join(ROOT, file);
  const changed = statSync(full, { throwIfNoEntry: false })?.mtimeMs;
  if (changed === undefined) return [];
  if (known.get(file)?.changed !== changed) {
    const { importedFiles } = ts.preProcessFile(readFileSync(full, "utf8"));
    known.set(file, { changed, specifiers: importedFiles.map(({ fileName }) => fileName) });
  }
  return known.get(file).specifiers;
}

function crossing(file, target, specifier) {
  if (file.startsWith(ENGINE)) return target.startsWith(ENGINE) ? null : "The engine imports nothing outside itself.";

  const rules = /^.*?\/rules\//.exec(file)?.[0];
  if (rules && !target.startsWith(rules) && !target.startsWith(ENGINE)) {
    return "Rules import only their own rules/ folder and the engine.";
  }
  if (isPackage(specifier)) return null;
  if (/^(sandbox|tools|tests)\//.test(target)) return "The system never imports the sandbox, tools or tests.";

  const theirs = rulesetOf(target);
  if (!theirs) return null;
  if (file.startsWith("src/table/")) return "The table knows no ruleset.";
  const ours = rulesetOf(file);
  return ours && ours !== theirs ? "No ruleset imports another." : null;
}

function upward(file, target) {
  const part = Object.keys(LAYERS).find((one) => file.startsWith(one) && target.startsWith(one));
  // A declaration file describes the whole system, and nothing imports it.
  if (!part || file.endsWith(".d.ts")) return null;
  const order = LAYERS[part].trim().split(/\s+/);
  const [from, to] = [file, target].map((one) => one.slice(part.length).split("/")[0]);
  const unplaced = [from, to].find((name) => !order.includes(name));
  if (unplaced) return `Give ${part}${unplaced} a place in tools/lint/layers.js.`;
  return order.indexOf(to) > order.indexOf(from) ? `${from} may not import ${to}, which is above it.` : null;
}

/** The shortest way from `target` back to `file`. */
function circle(file, target, read) {
  const ways = new Map([[target, [file, target]]]);
  for (const [reached, way] of ways) {
    if (reached === file) return `These files import each other in a circle: ${way.join(" → ")}.`;
    for (const specifier of reached.startsWith("src/") ? read(reached) : []) {
      const next = resolve(reached, specifier);
      if (!ways.has(next)) ways.set(next, [...way, next]);
    }
  }
  return null;
}

/** Why `file` may not import `specifier`, or null. `read` gives the specifiers that another file imports. */
export function objection(file, specifier, read = importsOf) {
  const target = resolve(file, specifier);
  return crossing(file, target, specifier) ?? upward(file, target) ?? circle(file, target, read);
}
