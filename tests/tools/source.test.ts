// @vitest-environment node
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const sources = readdirSync("src", { recursive: true })
  .filter((file) => file.endsWith(".ts"))
  .map((file) => ({ file: file.replaceAll("\\", "/"), text: readFileSync(`src/${file}`, "utf8") }));

test("no exported name is defined twice in table/ and irontithe/", () => {
  const EXPORT = /^export (?:(?:declare|abstract|async) )*(?:const|let|function\*?|class|interface|type) (\w+)/gm;
  const exported = sources
    .filter(({ file }) => /^(table|irontithe)\//.test(file))
    .flatMap(({ file, text }) => [...text.matchAll(EXPORT)].map(([, name]) => ({ name, file })));
  const homes = new Map();
  for (const { name, file } of exported) homes.set(name, new Set(homes.get(name)).add(file));
  expect(homes.size).toBeGreaterThan(500);
  expect([...homes].flatMap(([name, files]) => (files.size > 1 ? `${name}: ${[...files].join(", ")}` : []))).toEqual(
    [],
  );
});

test("fewer than 15 double casts remain, each below a comment that gives its reason", () => {
  const casts = sources.flatMap(({ file, text }) =>
    [...text.matchAll(/\bas (?:unknown|object|never)\)?\s+as\b/g)].map(({ index }) => {
      const lines = text.slice(0, index).split("\n");
      return { at: `${file}:${lines.length}`, explained: lines.slice(-3, -1).some((line) => /^\s*\/\/ /.test(line)) };
    }),
  );
  expect(casts.filter(({ explained }) => !explained)).toEqual([]);
  expect(casts.length, casts.map(({ at }) => at).join("\n")).toBeLessThan(15);
});
