import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { writeFile } from "../files.ts";
import { filesIn, type Manifest, ROOT } from "../project.ts";

const CACHE = path.join(ROOT, ".cache/content");
const INPUT_FILES = ["template.json", "package-lock.json", "tools/data.ts", "tools/files.ts", "tools/project.ts"];
const INPUT_FOLDERS = ["packs", "tools/packs", "tools/art"];

/** Adds the packs, icons and tokens, compiling them only when a source or a tool has changed. */
export async function buildContent(manifest: Manifest, outDir: string): Promise<void> {
  const compiled = path.join(CACHE, "files");
  const stamp = path.join(CACHE, hashInputs(manifest));
  if (!existsSync(stamp)) {
    rmSync(CACHE, { recursive: true, force: true });
    mkdirSync(compiled, { recursive: true });
    // Loaded late, as the icon set and the pack compiler take longer to load than the rest takes to run.
    const { compileContent } = await import("../packs/compile.ts");
    await compileContent(ROOT, manifest, compiled);
    writeFile(stamp, "");
  }
  cpSync(compiled, outDir, { recursive: true });
}

function hashInputs(manifest: Manifest): string {
  const hash = createHash("sha256").update(JSON.stringify(manifest));
  for (const file of [...INPUT_FILES, ...INPUT_FOLDERS.flatMap((folder) => filesIn(folder))]) {
    hash.update(`\0${file}\0`).update(readFileSync(path.join(ROOT, file)));
  }
  return hash.digest("hex");
}
