import path from "node:path";
import { readJson, writeFile } from "../files.ts";
import { filesIn, ROOT } from "../project.ts";

type Strings = Record<string, object>;

/** Joins the files in lang/en/, each holding whole sections, into the one file that Foundry loads. */
export function buildStrings(outDir: string): void {
  const strings: Strings = {};
  for (const file of filesIn("lang/en")) {
    for (const [namespace, sections] of Object.entries(readJson(path.join(ROOT, file)) as Strings))
      strings[namespace] = { ...strings[namespace], ...sections };
  }
  writeFile(path.join(outDir, "lang/en.json"), JSON.stringify(strings));
}
