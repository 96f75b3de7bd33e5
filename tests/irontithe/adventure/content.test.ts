import { beforeAll, expect, it } from "vitest";
import { CONDITION_NAMES } from "../../../src/irontithe/rules/conditions/conditions.ts";
import { HOUSE } from "../../../src/irontithe/rules/house.ts";
import { openTable } from "../../support/table.ts";

let table, gm, rules;

beforeAll(async () => {
  table = await openTable({ demo: true });
  gm = table.gm;
  rules = await gm.game.packs.get("irontithe.rules").getDocuments();
});

const journal = (title) => rules.find(({ name }) => name === title);
const parse = (innerHTML) => Object.assign(gm.document.createElement("div"), { innerHTML });
const sum = (values) => values.reduce((total, value) => total + value, 0);

it("lists every house value with its default", () => {
  const rows = parse(journal("House Values").pages.getName("Numbers").text.content).querySelectorAll("tbody tr");
  const listed = [...rows].map(({ cells }) => [cells[0].textContent, cells[1].textContent.toLowerCase()]);
  const worded = (value) => ({ true: "on", false: "off" })[value] ?? String(value);
  expect(listed).toEqual(
    Object.entries(HOUSE).map(([key, value]) => [gm.game.i18n.localize(`IRONTITHE.House.Value.${key}`), worded(value)]),
  );
});

it("has a page for every condition", () => {
  const names = [...CONDITION_NAMES, "overwhelmed"].map((key) => gm.game.i18n.localize(`IRONTITHE.Condition.${key}`));
  expect(journal("Conditions").pages.map(({ name }) => name)).toEqual(expect.arrayContaining(names));
});

it("turns every link and command in the rules and the GM's notes into something to click", async () => {
  const skills = (await gm.game.packs.get("irontithe.skills").getDocuments()).map(({ name }) => name);
  const tested = [];
  for (const { name, text } of [...rules, ...gm.game.journal].flatMap(({ pages }) => pages.contents)) {
    const page = parse(await gm.foundry.applications.ux.TextEditor.implementation.enrichHTML(text.content));
    expect(page.textContent, name).not.toMatch(/\[\[|@UUID/);
    expect(page.querySelector(".broken"), name).toBeNull();
    tested.push(...[...text.content.matchAll(/\[\[\/test (.+?) dv=/g)].map(([, what]) => what));
  }
  expect([...skills, "Physique", "Agility", "Willpower"]).toEqual(expect.arrayContaining([...new Set(tested)]));
});

it.each(["Hedda Coldiron", "Sael Thornwick", "Odo Fenn", "Sister Maren"])(
  "makes %s a legal new character",
  async (name) => {
    const { system, items, itemTypes, sheet } = gm.game.actors.getName(name);
    const budget = items.getName("Human") ? 330 : 300;
    const spent = sum(itemTypes.skill.map(({ system: { rank } }) => (15 * rank * (rank + 1)) / 2));
    expect(system.ledger[0].xp).toBe(budget);
    expect(sum(system.ledger.map(({ xp }) => xp))).toBe(budget - spent);
    const goods = items.filter((item) => "quantity" in item.system).map(({ system }) => system.price * system.quantity);
    expect(sum(goods) + system.coin).toBeCloseTo(HOUSE.startingCoin);
    expect(system.wounds.value).toBe(system.wounds.max);

    // The builder checks points, XP, prerequisites and spell slots, and will finish only what is legal.
    await sheet.render({ force: true });
    sheet.element.querySelector('[data-what="rebuild"]').click();
    await table.settle();
    const builder = gm.document.querySelector(".builder");
    expect(builder.querySelector('[data-action="finish"]').outerHTML).not.toMatch(/ disabled|aria-disabled="true"/);
    builder.querySelector('[data-action="close"]').click();
  },
);
