import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { HOUSE } from "../../src/irontithe/rules/house.ts";
import { DIST } from "../support/paths.ts";

const PAGES = ["docs/house-values.md", "packs/irontithe/rules/house-values.yml"];

it.each(PAGES)("lists every house value in %s, with its default", (page) => {
  const labels = JSON.parse(readFileSync(`${DIST}/lang/en.json`, "utf8")).IRONTITHE.House.Value;
  const rows = [...readFileSync(page, "utf8").matchAll(/^ *\| (.+?) +\| (?!Default)(\w+) +\|$/gm)];
  const shown = (value) => ({ true: "on", false: "off" })[value] ?? String(value);
  expect(rows.map(([, label, value]) => [label, value.toLowerCase()])).toEqual(
    Object.entries(HOUSE).map(([key, value]) => [labels[key], shown(value)]),
  );
});
