// `npm run dev`: builds, then rebuilds what changes, for the sandbox or for a linked Foundry.
import { readFileSync } from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { bundleClient } from "../sandbox/server/bundle.ts";
import { optionsFrom } from "../sandbox/server/environment.ts";
import { serve } from "../sandbox/server/http.ts";
import { build } from "./build.ts";
import { findDataFolder } from "./cli/data-folder.ts";
import { runAsCommand } from "./command.ts";
import { link } from "./dev/link.ts";
import { watchSources } from "./dev/watch.ts";
import { ROOT } from "./project.ts";

/** Apart from dist/, which a test run replaces. */
const OUT = path.join(ROOT, ".cache/dev");

/** Each kind of table is started on the first build, and gives what to do with a rebuilt file. */
type Reload = (file: string) => void;

async function inFoundry(data?: string): Promise<Reload> {
  const dataFolder = findDataFolder(data);
  await build({ outDir: OUT });
  console.log(`Linked ${link(OUT, dataFolder)}. Turn on hot reload in Foundry's configuration, and launch a world.`);
  return (file) => {
    if (file.endsWith(".mjs")) console.log("Reload Foundry's page to run it.");
  };
}

async function inSandbox(): Promise<Reload> {
  const options = optionsFrom(process.env);
  await build({ outDir: OUT });
  const client = `${await bundleClient()};\n${readFileSync(path.join(ROOT, "tools/dev/reload.js"), "utf8")}`;
  const { url, announce } = await serve({ ...options, systemDir: OUT, client });
  console.log(`The sandbox is at ${url}`);
  return (file) => announce("hotReload", file);
}

await runAsCommand(import.meta.filename, async () => {
  const { values } = parseArgs({ options: { foundry: { type: "boolean" }, data: { type: "string" } } });
  const reload = await (values.foundry || values.data !== undefined ? inFoundry(values.data) : inSandbox());
  await watchSources(OUT, reload);
  console.log("Watching for changes. Ctrl+C stops.");
});
