import { beforeAll, describe, expect, it } from "vitest";
import { openSkirmish, seat } from "../../support/skirmish.ts";
import { hands } from "../advancement/support.ts";
import { openSheet } from "../sheets/actor/support.ts";

describe("open windows", () => {
  let table, gm, page, maud;
  const all = (selector) => [...gm.document.querySelectorAll(selector)];
  const change = async (writing) => {
    await writing;
    await table.settle();
  };
  const setHouse = (values) => change(gm.game.settings.set("irontithe", "house", values));

  beforeAll(async () => {
    table = await openSkirmish({ users: ["gm"] });
    ({ gm } = table);
    [page, { maud }] = [hands(table, gm), seat(gm)];
  });

  it("give a sheet the focus, and hand it back to the row after a dialog that has followed a house value", async () => {
    const sheet = await openSheet(table, gm, maud);
    expect(gm.document.activeElement).toBe(maud.sheet.element);
    const row = sheet.one(`${sheet.row("Longsword")} [data-action=use]`);
    row.focus();
    await sheet.click(`${sheet.row("Longsword")} [data-action=use]`);
    expect(page.find(".roll-dialog").contains(gm.document.activeElement)).toBe(true);
    expect(page.text(".roll-dialog")).toMatch(/To-Hit\s*1d10 \+ 3/);
    await setHouse({ meleeCharacteristic: "agility" });
    expect(page.text(".roll-dialog")).toMatch(/To-Hit\s*1d10 [^+]/);
    await page.click(".roll-dialog [data-action=cancel]");
    expect(gm.document.activeElement).toBe(row);
    await setHouse({});
  });

  it("take + and - in a quantity, and = for a value below zero", async () => {
    const [arrows] = await maud.createEmbeddedDocuments("Item", [
      { type: "gear", name: "Arrows", system: { quantity: 40 } },
    ]);
    const sheet = await openSheet(table, gm, maud, "gear");
    const shown = [];
    for (const typed of ["+5", "+5", "-12", "-99", "7"])
      shown.push(await sheet.enter(`${sheet.row("Arrows")} input`, typed));
    expect([shown, arrows.system.quantity]).toEqual([["45", "50", "38", "38", "7"], 7]);
    await sheet.edit();
    await sheet.tab("skills");
    const field = '[name="system.characteristics.charisma"]';
    expect([await sheet.enter(field, "=-2"), await sheet.enter(field, "+3")]).toEqual(["-2", "1"]);
  });

  it("show another GM's house values, and leave the healed at full Wounds", async () => {
    await new (gm.game.settings.menus.get("irontithe.houseMenu").type)().render();
    for (const value of [3, maud.system.wounds.max]) await change(maud.update({ "system.wounds.value": value }));
    const { max } = maud.system.wounds;
    await setHouse({ defaultTn: 9 });
    expect(page.find(".house [name=defaultTn]").value).toBe("9");
    const input = page.find(".house [name=woundsPerPhysique]");
    input.value = "+2";
    await change(input.dispatchEvent(new gm.Event("change", { bubbles: true })));
    expect(input.value).toBe("3");
    expect(maud.system.wounds.max).toBeGreaterThan(max);
    expect(maud.system.wounds.value).toBe(maud.system.wounds.max);
    await setHouse({});
  });

  it("show in Advance what a first rank does to the odds, and find a skill with or without accents", async () => {
    const actor = await seat(gm).api.importActor({ type: "character", name: "Wren" });
    await actor.update({ "system.characteristics.agility": 5 });
    await page.open("advance", actor);
    const stealth = () => page.text('.advance-window [data-key="skill.stealth"]');
    // The lower of two d10 plus 5 fails only on a 1. One d10 plus 1 needs a 6.
    expect(stealth()).toContain("DV 7: 81% → 50%");
    await setHouse({ betterRoll: true });
    expect(stealth()).toContain("DV 7: 81% → 81%");
    const { api } = seat(gm);
    await api.importActor({ type: "character", name: "Lark", characteristics: { agility: 5 }, skills: { stealth: 1 } });
    const totalAgainst = async (dv) => {
      table.dice(4, 4);
      return (await api.test({ actor: gm.game.actors.getName("Lark"), skill: "stealth", dv })).rolls[0].total;
    };
    expect(await totalAgainst(7)).toBe(4 + 5);
    await change(gm.Item.create({ type: "skill", name: "Épée Lore" }));
    await page.enter(".advance-window [name=search]", "epee");
    expect(page.text(".advance-window")).toContain("Épée Lore");
    await setHouse({});
    expect(await totalAgainst(7)).toBe(4 + 1);
  });

  it("refuse odds that have too many falls to count", async () => {
    const [weapon] = await maud.createEmbeddedDocuments("Item", [
      { type: "weapon", name: "Maul", system: { damage: "50d100" } },
    ]);
    const { api, goblins } = seat(gm);
    await expect(
      api.odds({ action: "attack", actor: maud, weapon, targets: [goblins[0]], override: true }),
    ).rejects.toThrow("too many to count");
    await weapon.delete();
  });

  it("name the item that has run out", async () => {
    const { api, goblins } = seat(gm);
    const [weapon] = await maud.createEmbeddedDocuments("Item", [
      { type: "weapon", name: "Javelin", system: { thrown: true, quantity: 0, range: 60, equipped: true } },
    ]);
    await expect(api.attack({ actor: maud, weapon, targets: [goblins[0]] })).rejects.toThrow(
      "Maud has no Javelin left.",
    );
    await weapon.delete();
  });

  it("keep the forecast's groups and verdict true to the tokens", async () => {
    const foes = () => all("[data-side=adversaries] li input").map(({ value }) => value);
    const [first, second, third] = seat(gm).goblins;
    await page.click("[data-irontithe=forecast]");
    await page.click(".forecast [data-action=scene]");
    await change(first.actor.update({ "system.wounds.value": 0 }));
    expect(foes()).toEqual(["2"]);
    await change(second.actor.update({ "system.wounds.value": 5 }));
    expect(foes()).toEqual(["1", "1"]);
    await change(third.delete());
    expect(foes()).toEqual(["1"]);

    const hasVerdict = () => all(".forecast h2").some(({ textContent }) => /Easy|Fair|Hard|Deadly/.test(textContent));
    await page.click(".forecast [data-action=forecast]");
    await expect.poll(hasVerdict, { timeout: 15_000 }).toBe(true);
    await change(maud.update({ "system.notes": "<p>No matter.</p>" }));
    expect(hasVerdict()).toBe(true);
    await change(seat(gm).isolde.delete());
    expect([hasVerdict(), page.text("[data-side=party] ul").includes("Isolde")]).toEqual([false, false]);
  });
});
