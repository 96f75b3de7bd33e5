// Checks every import in src/ as the linter would, in about a second.
import console from "node:console";
import { readdirSync } from "node:fs";
import path from "node:path";
import process from "node:process";
import { fromRoot, importsOf, objection, ROOT } from "./imports.js";

const src = path.join(ROOT, "src");
const files = readdirSync(src, { recursive: true }).filter((file) => file.endsWith(".ts"));
const imports = new Map(files.map((file) => fromRoot(path.join(src, file))).map((file) => [file, importsOf(file)]));

for (const [file, specifiers] of imports) {
  for (const specifier of specifiers) {
    const message = objection(file, specifier, (other) => imports.get(other) ?? []);
    if (!message) continue;
    console.error(`${file}: ${specifier}: ${message}`);
    process.exitCode = 1;
  }
}
