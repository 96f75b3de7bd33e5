// @vitest-environment node
import { ESLint } from "eslint";
import ts from "typescript-eslint";
import { expect, test, vi } from "vitest";
import { objection } from "../../tools/lint/imports.js";

vi.setConfig({ testTimeout: 60_000 });

// The files below exist only in memory, where the type checker cannot see them.
const eslint = new ESLint({ overrideConfig: ts.configs.disableTypeChecked });

async function objections(filePath, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages.map(({ message }) => message).join("\n");
}

test.each([
  ["src/main.ts", 'import "./irontithe/index.ts"; import "./companions/a/index.ts";'],
  ["src/irontithe/sheets/x.ts", 'import "../../table/sheets/base.ts"; import "../rules/y.ts"; import "papaparse";'],
  ["src/irontithe/rules/deep/x.ts", 'import "../y.ts"; import "../../../table/engine/z.ts";'],
  ["src/table/engine/x.ts", "export const m: Readonly<Map<string, number>> = structuredClone(new Map());"],
])("%s may say %s", async (file, code) => {
  expect(await objections(file, code)).toBe("");
});

test.each([
  ["src/irontithe/rules/x.ts", 'export type { Y } from "../models/y.ts";', /only their own rules/],
  ["src/irontithe/rules/x.ts", 'import "../../table/compat.ts";', /only their own rules/],
  ["src/companions/a/rules/x.ts", 'import "../../../irontithe/rules/y.ts";', /only their own rules/],
  ["src/irontithe/rules/x.ts", "export const user = game.user;", /'game' is not defined/],
  ["src/irontithe/rules/x.ts", "export type Element = HTMLElement;", /'HTMLElement' is not defined/],
  ["src/irontithe/rules/x.ts", "export type Hero = Actor.Implementation;", /'Actor' is not defined/],
  ["src/table/engine/x.ts", 'import "../compat.ts";', /nothing outside itself/],
  ["src/table/x.ts", 'await import("../irontithe/index.ts");', /knows no ruleset/],
  ["src/companions/a/x.ts", 'export * from "../b/y.ts";', /No ruleset imports another/],
  ["src/table/relay/x.ts", 'import type { Y } from "../cards/y.ts";', /relay may not import cards/],
  ["src/irontithe/models/x.ts", 'await import("../sheets/y.ts");', /models may not import sheets/],
  ["src/irontithe/attic/x.ts", 'import "../rules/y.ts";', /Give src.irontithe.attic a place/],
  [
    "src/irontithe/rules/terms.ts",
    'import type { House } from "./house.ts";',
    /circle: .*terms.ts → .*house.ts → .*terms.ts/,
  ],
  ["src/table/engine/text.ts", 'export type Run = import("./run.ts").Run;', /circle/],
  ["src/main.ts", 'import "../sandbox/serve.ts";', /never imports the sandbox/],
])("%s may not say %s", async (file, code, cause) => {
  expect(await objections(file, code)).toMatch(cause);
});

test("a circle of any length is named, and two ways to one file are no circle", () => {
  const imports = { "src/b.ts": ["./c.ts", "./d.ts"], "src/c.ts": ["./d.ts", "papaparse"], "src/d.ts": ["./a.ts"] };
  const read = (file) => imports[file] ?? [];
  expect(objection("src/a.ts", "./b.ts", read)).toContain("src/a.ts → src/b.ts → src/d.ts → src/a.ts.");
  expect(objection("src/e.ts", "./b.ts", read)).toBeNull();
  expect(objection("src/a.ts", "./a.ts", read)).toMatch(/circle/);
});
