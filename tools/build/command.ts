import { chmodSync, copyFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { build, normalizePath } from "vite";
import { bundleClient } from "../../sandbox/server/bundle.ts";
import { ROOT } from "../project.ts";

const BUNDLER = normalizePath(path.join(ROOT, "sandbox/server/bundle.ts"));

/**
 * Writes the `irontithe` command as plain JavaScript, holding the sandbox's client, so that it runs with no build tool.
 * Its files lie one folder below the root, as tools/project.ts and sandbox/serve.ts do, so their paths still hold.
 */
export async function buildCommand(): Promise<void> {
  const client = `export const bundleClient = async () => ${JSON.stringify(await bundleClient())};`;
  await build({
    root: ROOT,
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    plugins: [{ name: "prebuilt-client", enforce: "pre", load: (id) => (id === BUNDLER ? client : undefined) }],
    build: {
      ssr: "tools/cli/irontithe.ts",
      target: "node20",
      outDir: "bin",
      rolldownOptions: { output: { entryFileNames: "irontithe.js", chunkFileNames: "[name].js" } },
    },
  });
  chmodSync(path.join(ROOT, "bin/irontithe.js"), 0o755);
  // The client holds a copy of Handlebars.
  copyFileSync(
    createRequire(import.meta.url).resolve("handlebars/LICENSE"),
    path.join(ROOT, "bin/handlebars-LICENSE.txt"),
  );
}
