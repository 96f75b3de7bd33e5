import { lstatSync, mkdirSync, symlinkSync, unlinkSync } from "node:fs";
import path from "node:path";
import { readManifest } from "../project.ts";

/** Makes Foundry's folder for the system a link to a build, and gives the link's path. */
export function link(systemDir: string, dataFolder: string): string {
  const target = path.join(dataFolder, "systems", readManifest(systemDir).id);
  const present = lstatSync(target, { throwIfNoEntry: false });
  if (present?.isSymbolicLink()) unlinkSync(target);
  else if (present) throw new Error(`${target} is in the way. Uninstall the system in Foundry, or move that folder.`);
  mkdirSync(path.dirname(target), { recursive: true });
  // Windows allows a junction without an administrator's rights.
  symlinkSync(systemDir, target, "junction");
  return target;
}
