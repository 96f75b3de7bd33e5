// @vitest-environment node
import { readFileSync } from "node:fs";
import path from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { listFiles, readJson } from "../../tools/files.ts";
import { writeRelease } from "../../tools/package.ts";
import { scratch } from "./scratch.ts";

test("the zip holds all that its manifest names, and nothing of the workshop", { timeout: 120_000 }, async () => {
  const outDir = scratch();
  await writeRelease({ outDir, url: "https://example.com/releases/v1/", latest: "https://example.com/latest" });

  expect(listFiles(outDir)).toEqual(["irontithe.zip", "system.json"]);
  const manifest = readJson(path.join(outDir, "system.json"));
  expect(manifest).toMatchObject({
    id: "irontithe",
    version: readJson("package.json").version,
    manifest: "https://example.com/latest/system.json",
    download: "https://example.com/releases/v1/irontithe.zip",
  });

  const zip = unzipSync(readFileSync(path.join(outDir, "irontithe.zip")));
  expect(JSON.parse(strFromU8(zip["system.json"]))).toEqual(manifest);
  const fonts = [...strFromU8(zip["irontithe.css"]).matchAll(/url\("?(fonts\/[^")]+)/g)].map(([, file]) => file);
  expect(fonts).toHaveLength(8);
  const needed = [
    ...manifest.esmodules,
    ...manifest.styles.map((style) => style.src),
    ...manifest.languages.map((language) => language.path),
    ...manifest.packs.map((pack) => `packs/${pack.name}/CURRENT`),
    ...fonts,
    ...Object.keys(zip).flatMap((file) => (/^chunks\/(start|play)-.*\.mjs$/.test(file) ? `${file}.map` : [])),
    "fonts/cinzel-LICENSE.txt",
    "LICENSE",
    "CREDITS.md",
  ];
  expect(needed.filter((file) => !(file in zip))).toEqual([]);
  expect(
    Object.keys(zip).filter((file) => /^(sandbox\/|template\.json)|\/(LOCK|LOG)|\.(ts|yml|scss)$/.test(file)),
  ).toEqual([]);
});

test.each([
  ["", /address of a folder/],
  ["example.com/v1", /address of a folder/],
  ["ftp://example.com/v1", /address of a folder/],
  ["https://example.com/v1?key=1", /address of a folder/],
  ["https://example.com/v1/system.json", /address of a folder/],
  ["https://me:secret@example.com/v1", /password/],
])("the address %j is refused before anything is written", async (url, cause) => {
  const outDir = scratch();
  await expect(writeRelease({ outDir, url })).rejects.toThrow(cause);
  expect(listFiles(outDir)).toEqual([]);
});
