import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { buildCommand } from "../../../tools/build/command.ts";
import { ROOT } from "../../../tools/project.ts";
import { ensure, repeat, timing } from "../figures.ts";

export async function command() {
  await buildCommand();
  const folder = mkdtempSync(path.join(tmpdir(), "irontithe-bench-"));
  const systems = path.join(folder, "Data/systems");
  mkdirSync(systems, { recursive: true });
  try {
    const samples = await repeat(3, () => {
      const began = performance.now();
      execFileSync(process.execPath, [path.join(ROOT, "bin/irontithe.js"), "install", "--data", folder]);
      return { wall: performance.now() - began };
    });
    ensure(existsSync(path.join(systems, "irontithe/system.json")), "the system to be installed");
    return [timing("`irontithe install`, from start to exit", samples)];
  } finally {
    rmSync(folder, { recursive: true });
  }
}
