// @vitest-environment node
import { readFileSync, realpathSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { link } from "../../tools/dev/link.ts";
import { listFiles, readJson } from "../../tools/files.ts";
import { DIST } from "../support/paths.ts";
import { scratch } from "./scratch.ts";

const SYSTEM = { "system.json": '{ "id": "irontithe" }' };

test("linking again moves the link, and leaves the build that it led to", () => {
  const [data, first, second] = [scratch(), scratch(SYSTEM), scratch(SYSTEM)];
  link(first, data);
  expect(realpathSync(link(second, data))).toBe(realpathSync(second));
  expect(listFiles(first)).toEqual(["system.json"]);
});

test("a link never replaces a real folder", () => {
  const data = scratch({ "systems/irontithe/notes.txt": "mine" });
  expect(() => link(scratch(SYSTEM), data)).toThrow(/is in the way/);
  expect(readFileSync(path.join(data, "systems/irontithe/notes.txt"), "utf8")).toBe("mine");
});

test("Foundry's hot reload covers the built styles, strings and templates", () => {
  const { flags, styles, languages } = readJson(path.join(DIST, "system.json"));
  const { paths, extensions } = flags.hotReload;
  const templates = listFiles(DIST).filter((file) => file.endsWith(".hbs"));
  const isWatched = (file) =>
    paths.some((start) => file.startsWith(start)) && extensions.includes(file.split(".").at(-1));
  expect([styles[0].src, languages[0].path, ...templates].filter((file) => !isWatched(file))).toEqual([]);
});
