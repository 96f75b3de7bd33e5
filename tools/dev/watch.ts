import { once } from "node:events";
import { existsSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { watch } from "chokidar";
import { buildScripts } from "../build/scripts.ts";
import { buildStrings } from "../build/strings.ts";
import { buildStyles } from "../build/styles.ts";
import { messageOf, writeFile } from "../files.ts";
import { ROOT } from "../project.ts";

/** Milliseconds to wait for the rest of a save or a checkout. */
const QUIET = 100;

/** The built file that each folder of sources becomes. A template is its own. */
const OUTPUTS: Record<string, string> = { src: "irontithe.mjs", styles: "irontithe.css", lang: "lang/en.json" };
const BUILDERS: Record<string, (outDir: string) => void | Promise<void>> = {
  "irontithe.mjs": buildScripts,
  "irontithe.css": buildStyles,
  "lang/en.json": buildStrings,
};
/** A running table has already read these, and Foundry holds its packs open. */
const READ_AT_START = ["packs", "system.json", "template.json"];

/** Written in place, as Foundry's hot reload watches for a file to change. */
function copyTemplate(file: string, outDir: string): void {
  if (existsSync(path.join(ROOT, file))) writeFile(path.join(outDir, file), readFileSync(path.join(ROOT, file)));
  else rmSync(path.join(outDir, file), { force: true });
}

/** Keeps a build up to date, and names each file that it rewrites. A fault is printed, and the watch goes on. */
export async function watchSources(outDir: string, onBuilt: (file: string) => void): Promise<void> {
  const stale = new Set<string>();
  let timer: NodeJS.Timeout | undefined;
  let running = Promise.resolve();

  async function rebuild(): Promise<void> {
    for (const file of stale) {
      stale.delete(file);
      try {
        if (READ_AT_START.includes(file)) {
          console.log(`To use the change in ${file}, leave the world and start this again.`);
          continue;
        }
        const builder = BUILDERS[file];
        if (builder) await builder(outDir);
        else copyTemplate(file, outDir);
        console.log(`Built ${file}.`);
        onBuilt(file);
      } catch (error) {
        console.error(messageOf(error));
      }
    }
  }

  const watcher = watch([...Object.keys(OUTPUTS), "templates", ...READ_AT_START], { cwd: ROOT, ignoreInitial: true });
  watcher.on("all", (event, changed) => {
    const parts = changed.split(path.sep);
    const [top = ""] = parts;
    if (event.endsWith("Dir") || (top === "templates" && !changed.endsWith(".hbs"))) return;
    stale.add(top === "templates" ? parts.join("/") : (OUTPUTS[top] ?? top));
    clearTimeout(timer);
    timer = setTimeout(() => {
      running = running.then(rebuild);
    }, QUIET);
  });
  await once(watcher, "ready");
}
