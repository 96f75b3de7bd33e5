// @vitest-environment jsdom
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { patch } from "../../../src/table/apps/patch.ts";

const build = (html) => Object.assign(document.createElement("div"), { innerHTML: html });
const draw = (html) => {
  document.body.replaceChildren(build(html));
  return document.body.firstElementChild;
};
const list = (keys, text) =>
  keys.map((key) => `<p data-key="${key}" title="${text}"><button>${text}</button></p> `).join("");

describe("patching drawn HTML", () => {
  it("ends as the new HTML, and a row that stays keeps its focus", () => {
    const keys = fc.shuffledSubarray(["a", "b", "c", "d", "e", "f"]);
    const check = (before, after) => {
      const drawn = draw(list(before, "old"));
      const button = drawn.querySelector('[data-key="c"] button');
      button?.focus();
      patch(drawn, build(list(after, "new")));
      expect(drawn.innerHTML).toBe(list(after, "new"));
      if (button && after.includes("c")) expect(document.activeElement).toBe(button);
    };
    fc.assert(fc.property(keys, keys, check), { seed: 1 });
  });

  it("leaves what is being typed, and updates every other field", () => {
    const form = (value) => `<input name="a" value="${value}"><input name="b" value="${value}">`;
    const drawn = draw(form(20));
    const [typing, other] = drawn.children;
    typing.focus();
    typing.value = "-";
    patch(drawn, build(form(15)));
    expect([typing.value, typing.defaultValue, other.value]).toEqual(["-", "15", "15"]);
  });
});
