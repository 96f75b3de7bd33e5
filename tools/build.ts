import { cpSync, rmSync } from "node:fs";
import path from "node:path";
import { buildCommand } from "./build/command.ts";
import { buildContent } from "./build/content.ts";
import { copyFonts } from "./build/fonts.ts";
import { buildScripts } from "./build/scripts.ts";
import { buildStrings } from "./build/strings.ts";
import { buildStyles } from "./build/styles.ts";
import { runAsCommand } from "./command.ts";
import { readJson, writeJson } from "./files.ts";
import { filesIn, readManifest, ROOT } from "./project.ts";

/** Writes the installable system to `outDir`, replacing whatever is there. */
export async function build({ outDir = path.join(ROOT, "dist") } = {}): Promise<void> {
  const { version } = readJson(path.join(ROOT, "package.json")) as { version: string };
  const manifest = { ...readManifest(ROOT), version };

  rmSync(outDir, { recursive: true, force: true });
  await buildScripts(outDir);
  buildStyles(outDir);
  buildStrings(outDir);
  await buildContent(manifest, outDir);
  copyFonts(outDir);
  copyStaticFiles(outDir);
  writeJson(path.join(outDir, "system.json"), manifest);
}

function copyStaticFiles(outDir: string): void {
  const files = ["LICENSE", "CREDITS.md", ...filesIn("templates")];
  for (const file of files) cpSync(path.join(ROOT, file), path.join(outDir, file));
}

await runAsCommand(import.meta.filename, async () => {
  await build();
  await buildCommand();
});
