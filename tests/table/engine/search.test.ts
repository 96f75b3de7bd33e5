import { expect, it } from "vitest";
import { isFound } from "../../../src/table/engine/search.ts";

it.each([
  ["epee", "Épée", true],
  ["Épée", "EPEE of Dawn", true],
  ["aerin", "Ærin’s Fang", true],
  ["soren", "Søren", true],
  ["", "Anything", true],
  ["かき", "がき", false],
  ["axe", "Épée", false],
])("a search for “%s” in “%s” gives %s", (search, text, found) => {
  expect(isFound(search, text)).toBe(found);
});
