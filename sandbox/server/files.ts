import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, extname, join } from "node:path";
import { ROOT } from "../../tools/project.ts";
import { CORE_ICONS } from "../common/constants.ts";
import type { SystemPackage } from "./packs.ts";

export interface ServedFile {
  type: string;
  body: Buffer | string;
}

const PAGE = join(ROOT, "sandbox/page");
const FONT_AWESOME = dirname(createRequire(import.meta.url).resolve("@fortawesome/fontawesome-free/package.json"));

const TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".mjs": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".jpg": "image/jpeg",
  ".webp": "image/webp",
  ".woff2": "font/woff2",
};

/** Core's art is not ours to ship. */
const PLACEHOLDER = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64"><rect width="64" height="64" rx="8" fill="#55585e"/><circle cx="32" cy="32" r="14" fill="none" stroke="#d8d8d8" stroke-width="4"/></svg>`;

/** Takes only names that each folder lists, so a path cannot climb out, and its case counts on every platform. */
function readBelow(root: string, path: string): Buffer | undefined {
  let at = root;
  for (const name of path.split("/")) {
    if (!existsSync(at) || !statSync(at).isDirectory() || !readdirSync(at).includes(name)) return undefined;
    at = join(at, name);
  }
  return statSync(at).isFile() ? readFileSync(at) : undefined;
}

/** The file at a path relative to the table's address. */
export function findFile({ directory, manifest }: SystemPackage, path: string): ServedFile | undefined {
  const roots = Object.entries({ [`systems/${manifest.id}/`]: directory, "fontawesome/": FONT_AWESOME });
  const [prefix, root] = roots.find(([start]) => path.startsWith(start)) ?? ["", PAGE];
  const name = path.slice(prefix.length) || "index.html";
  const body = CORE_ICONS.some((icon) => path === `icons/svg/${icon}.svg`) ? PLACEHOLDER : readBelow(root, name);
  return body === undefined ? undefined : { type: TYPES[extname(name)] ?? "text/plain; charset=utf-8", body };
}
