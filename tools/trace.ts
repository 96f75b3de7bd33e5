// `npm run trace < report.txt` prints a user's stack trace with places in src/, by the source maps in dist/.
import { existsSync } from "node:fs";
import { SourceMap, type SourceMapPayload } from "node:module";
import path from "node:path";
import { text } from "node:stream/consumers";
import { runAsCommand } from "./command.ts";
import { readJson } from "./files.ts";
import { ROOT } from "./project.ts";

const PLACE = /[^\s(@]*systems\/irontithe\/([\w/-]+\.mjs)(?:\?[^\s:]*)?:(\d+):(\d+)/g;

export function readTrace(trace: string, systemDir: string): string {
  return trace.replace(PLACE, (place, file: string, line: string, column: string) => {
    const map = path.join(systemDir, `${file}.map`);
    if (!existsSync(map)) return `${place} [not in this build: check out the user's version]`;
    const origin = new SourceMap(readJson(map) as SourceMapPayload).findOrigin(Number(line), Number(column));
    return "fileName" in origin ? `${origin.fileName}:${origin.lineNumber}:${origin.columnNumber}` : place;
  });
}

await runAsCommand(import.meta.filename, async () => {
  console.log(readTrace(await text(process.stdin), path.join(ROOT, "dist")));
});
