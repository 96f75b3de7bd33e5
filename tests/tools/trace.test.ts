// @vitest-environment node
import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { listFiles, readJson } from "../../tools/files.ts";
import { readTrace } from "../../tools/trace.ts";
import { DIST } from "../support/paths.ts";

test("a place in the bundle is traced to its line in the source", () => {
  const file = listFiles(DIST).find((name) => /^chunks\/start-.*\.mjs$/.test(name));
  const before = readFileSync(path.join(DIST, file), "utf8").split("Hooks.once(")[0].split("\n");
  const place = `https://example.com/systems/irontithe/${file}:${before.length}:${before.at(-1).length + 1}`;
  const [, source, line] = /^at init \((src\/.+\.ts):(\d+):\d+\)$/.exec(readTrace(`at init (${place})`, DIST));
  expect(readFileSync(source, "utf8").split("\n")[line - 1]).toContain("Hooks.once(");
});

test("a trace from another build says so, and other frames are left alone", () => {
  const core = "at draw (https://example.com/scripts/foundry.mjs:5:9)";
  expect(readTrace(core, DIST)).toBe(core);
  expect(readTrace("/systems/irontithe/chunks/gone-123.mjs:1:2", DIST)).toContain("not in this build");
});

test("source maps name files from the project's root", () => {
  const maps = listFiles(DIST).filter((file) => file.endsWith(".map"));
  const sources = maps.flatMap((file) => readJson(path.join(DIST, file)).sources);
  expect(sources.length).toBeGreaterThan(100);
  expect(sources.filter((source) => /^(\/|\.\.)/.test(source))).toEqual([]);
});
