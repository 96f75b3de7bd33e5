import path from "node:path";
import { build, mergeConfig } from "vite";
import viteConfig from "../../vite.config.ts";
import { ROOT } from "../project.ts";

/** Bundles src/, with a source map beside each file. */
export async function buildScripts(outDir: string): Promise<void> {
  await build(mergeConfig(viteConfig, { root: ROOT, configFile: false, build: { outDir: path.resolve(outDir) } }));
}
