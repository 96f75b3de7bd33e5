import { createHash } from "node:crypto";
import { existsSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { listFiles, writeFile } from "../../tools/files.ts";
import { ROOT } from "../../tools/project.ts";
import { CLIENT_BUNDLE, DIST } from "./paths.ts";

const SYSTEM_SOURCES = ["src", "styles", "lang", "templates", "packs", "tools"];
const SYSTEM_FILES = [
  "system.json",
  "template.json",
  "package.json",
  "vite.config.ts",
  "tsconfig.json",
  "LICENSE",
  "CREDITS.md",
];

/** Changes whenever a file among these files and folders does. */
function fingerprint(places) {
  const hash = createHash("sha256");
  for (const place of places.map((one) => path.resolve(ROOT, one)).filter(existsSync)) {
    const files = statSync(place).isDirectory() ? listFiles(place).map((file) => path.join(place, file)) : [place];
    for (const file of files) {
      const { size, mtimeMs } = statSync(file);
      hash.update(`${file} ${size} ${mtimeMs}\n`);
    }
  }
  return hash.digest("hex");
}

/** Calls `make`, unless neither the inputs nor the output have been touched since it last ran. */
async function refresh(output, inputs, make) {
  const stamp = path.join(ROOT, ".cache", `${path.basename(output)}.stamp`);
  const sources = fingerprint([...inputs, "package-lock.json"]);
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === sources + fingerprint([output])) return;
  await make();
  writeFile(stamp, sources + fingerprint([output]));
}

/** Builds the system and the sandbox's client, where they are stale. The builders are slow to load, so they load late. */
export async function setup() {
  await refresh(DIST, [...SYSTEM_SOURCES, ...SYSTEM_FILES], async () => {
    const { build } = await import("../../tools/build.ts");
    await build({ outDir: DIST });
  });
  await refresh(CLIENT_BUNDLE, ["sandbox"], async () => {
    const { bundleClient } = await import("../../sandbox/server/bundle.ts");
    writeFile(CLIENT_BUNDLE, await bundleClient());
  });
}
