import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { zipSync } from "fflate";
import { build } from "./build.ts";
import { runAsCommand } from "./command.ts";
import { listFiles, writeFile, writeJson } from "./files.ts";
import { readManifest, ROOT } from "./project.ts";

const ZIP = "irontithe.zip";

interface Release {
  outDir: string;
  /** The web folder that the zip and its manifest will be served from. */
  url?: string;
  /** The web folder where Foundry looks for updates, if `url` is for this version only. */
  latest?: string;
}

/** Writes the zip and its manifest. */
export async function writeRelease({ outDir, url, latest = url }: Release): Promise<void> {
  if (url === undefined && latest !== undefined) throw new Error("--latest needs --url.");
  const addresses = {
    ...(url !== undefined && { download: `${webFolder(url, "--url")}/${ZIP}` }),
    ...(latest !== undefined && { manifest: `${webFolder(latest, "--latest")}/system.json` }),
  };
  // A build of its own, since opening a pack in dist/ leaves lock and log files there.
  const staging = mkdtempSync(path.join(tmpdir(), "irontithe-release-"));
  try {
    await build({ outDir: staging });
    const manifest = { ...readManifest(staging), ...addresses };
    writeJson(path.join(staging, "system.json"), manifest);
    const files = listFiles(staging).map((file) => [file, readFileSync(path.join(staging, file))] as const);
    writeFile(path.join(outDir, ZIP), zipSync(Object.fromEntries(files)));
    writeJson(path.join(outDir, "system.json"), manifest);
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}

function webFolder(url: string, option: string): string {
  const base = URL.parse(url);
  if (!base || !/^https?:$/.test(base.protocol) || /[?#]/.test(url) || /\.(json|zip)$/.test(base.pathname)) {
    throw new Error(
      `${option} must be the http or https address of a folder, such as https://example.com/v1, not "${url}".`,
    );
  }
  if (base.username || base.password)
    throw new Error(`${option} must not hold a user name or password: the manifest is public.`);
  return base.href.replace(/\/+$/, "");
}

await runAsCommand(import.meta.filename, async () => {
  const { values } = parseArgs({ options: { url: { type: "string" }, latest: { type: "string" } } });
  await writeRelease({ outDir: path.join(ROOT, "release"), ...values });
  console.log(`Wrote release/${ZIP} and release/system.json.`);
});
