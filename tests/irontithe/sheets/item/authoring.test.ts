import { expect, it } from "vitest";
import { openSkirmish, seat, woundsOf } from "../../../support/skirmish.ts";
import { eachGeneration, openTable } from "../../../support/table.ts";
import { noticesOf, openSheet } from "./support.ts";

async function blank(generation, type) {
  const table = await openTable({ generation });
  const item = await table.gm.Item.create({ type, name: "Trial" });
  return { table, item, sheet: await openSheet(table, item) };
}

eachGeneration("authoring from the item sheet", (generation) => {
  it("makes a mastery that works in an attack", async () => {
    const table = await openSkirmish({ generation, users: ["gm"] });
    const { api, maud, goblins, goblin } = seat(table.gm);
    const item = await table.gm.Item.create({ type: "mastery", name: "Butcher" });
    const sheet = await openSheet(table, item);
    await sheet.click("addAbility");
    const ability = sheet.opened();
    await ability.fill({ moment: "rider" });
    await ability.pick("when", "melee");
    await ability.pick("when", "unarmed", "or");
    await ability.pick("when", "other:undead", "andNot");
    await ability.click("add", '[data-list="modifiers"]');
    await ability.fill({ "modifiers.0.stat": "damage", "modifiers.0.value": "@physique + 1" });
    await ability.click("add", '[data-list="results"]');
    await ability.fill({ "results.0.what": "bleeding", "results.0.value": "2" });
    expect(ability.texts("[data-summary] li")).toEqual([
      "Only for: (Melee or Unarmed) and opponent: not Undead",
      "Inflicts Bleeding × 2",
      "Damage: +Physique + 1",
    ]);

    await maud.createEmbeddedDocuments("Item", [item.toObject()]);
    const dice = table.dice(7, 4);
    await api.attack({ actor: maud, weapon: "Longsword", targets: [goblins[0]] });
    await table.settle();
    dice.done();
    // 4 on the die, 3 for Physique and 4 for the mastery, less 2 Mitigation.
    expect(woundsOf(goblin)).toBe(30 - 9);
    expect(goblin.system.fighter.stacks.bleeding).toBe(2);
  });

  it("makes a spell that works in a cast", async () => {
    const table = await openSkirmish({ generation, users: ["gm"] });
    const { api, isolde, goblins, goblin } = seat(table.gm);
    const [item] = await isolde.createEmbeddedDocuments("Item", [{ type: "spell", name: "Spell" }]);
    const sheet = await openSheet(table, item);
    await sheet.fill({ name: "Rime", tn: "8", range: "60", damage: "2d10 + 1" });
    await sheet.click("add", '[data-list="results"]');
    await sheet.fill({ "results.0.what": "prone" });
    await sheet.click("add", '[data-list="modifiers"]');
    await sheet.fill({ "modifiers.0.stat": "defense", "modifiers.0.value": "-1", turns: "2" });

    const dice = table.dice(6, 3, 4);
    await api.cast({ actor: isolde, spell: "Rime", targets: [goblins[0]] });
    await table.settle();
    dice.done();
    expect(woundsOf(goblin)).toBeLessThanOrEqual(30 - (3 + 4 + 1 - 2));
    expect(goblin.system.fighter.stacks.prone).toBe(1);
    expect(goblin.system.fighter.effects.find(({ label }) => label === "Rime").modifiers).toMatchObject([
      { stat: "defense", value: -1 },
    ]);
  });

  it("makes a skill whose passive grows with its rank, and a creature's ability that is resisted", async () => {
    const table = await openSkirmish({ generation, users: ["gm"] });
    const { api, maud, goblins, goblin } = seat(table.gm);
    const skill = await table.gm.Item.create({ type: "skill", name: "Bulk" });
    const skillSheet = await openSheet(table, skill);
    await skillSheet.fill({ characteristic: "physique" });
    await skillSheet.click("addAbility");
    await skillSheet.opened().fill({ moment: "passive", rank: "3" });
    await skillSheet.opened().click("add", '[data-list="modifiers"]');
    await skillSheet.opened().fill({ "modifiers.0.stat": "wounds", "modifiers.0.value": "@rank * 2" });
    const [owned] = await maud.createEmbeddedDocuments("Item", [skill.toObject()]);
    expect(maud.system.wounds.max).toBe(23);
    await owned.update({ "system.rank": 3 });
    expect(maud.system.wounds.max).toBe(23 + 1 + 3 * 2);

    const [power] = await goblin.createEmbeddedDocuments("Item", [{ type: "ability", name: "Spit" }]);
    const powerSheet = await openSheet(table, power);
    await powerSheet.click("addAbility");
    const ability = powerSheet.opened();
    await ability.fill({ moment: "action", target: "chosen", test: "resist", tn: "9", damage: "1d10" });
    await ability.pick("defence", "physique");
    await ability.click("add", '[data-list="results"]');
    await ability.fill({ "results.0.what": "blinded" });
    const dice = table.dice(4, 6);
    await api.act({ actor: goblins[0], action: "Spit", target: maud });
    await table.settle();
    dice.done();
    expect([woundsOf(maud), maud.system.stacks.blinded]).toEqual([30 - 6, 1]);
  });

  it("shows only the fields that matter, and any that holds something", async () => {
    const { sheet } = await blank(generation, "ability");
    await sheet.click("addAbility");
    const ability = sheet.opened();
    const shown = () => ["ap", "range", "bonus", "tn", "defence", "reaction", "damage"].filter(ability.has);
    expect(shown()).toEqual(["ap", "damage"]);
    await ability.fill({ test: "attack" });
    expect(shown()).toEqual(["ap", "range", "bonus", "damage"]);
    await ability.fill({ test: "resist", moment: "hit" });
    expect(shown()).toEqual(["ap", "bonus", "tn", "defence", "reaction", "damage"]);
    await ability.fill({ damage: "1d10", moment: "passive" });
    expect(shown()).toEqual(["damage"]);
  });

  it("reorders and removes, writing each list whole", async () => {
    const { table, item, sheet } = await blank(generation, "gear");
    for (const name of ["First", "Second"]) {
      await sheet.click("addAbility");
      await sheet.opened().fill({ name });
    }
    const second = sheet.opened();
    for (const index of [0, 1, 2]) {
      await second.click("add", '[data-list="modifiers"]');
      await second.fill({ [`modifiers.${index}.value`]: String(index + 1) });
    }
    await second.click("moveUp", '[data-index="2"]');
    await second.click("remove", '[data-index="0"]');
    await second.click("moveUp");
    expect(item.system.abilities.map(({ name }) => name)).toEqual(["Second", "First"]);
    expect(item.system.abilities[0].modifiers.map(({ value }) => value)).toEqual(["3", "2"]);
    await second.click("remove");
    await sheet.confirm();
    expect(item.system.abilities.map(({ name }) => name)).toEqual(["First"]);
    expect(JSON.stringify(table.writes)).not.toMatch(/abilities\.\d|"abilities":\{/);
  });

  it("keeps every one of several quick edits on a slow link", async () => {
    const table = await openTable({ generation, latency: 20 });
    const item = await table.gm.Item.create({ type: "ability", name: "Bite" });
    const sheet = await openSheet(table, item);
    await sheet.click("addAbility");
    const typed = { name: "Maul", ap: "2", damage: "2d10" };
    for (const [path, value] of Object.entries(typed)) sheet.opened().enter(path, value);
    await table.settle();
    expect(item.system.abilities[0]).toMatchObject(typed);
  });

  it("refuses a bad formula by name, and keeps the old one", async () => {
    const { table, item, sheet } = await blank(generation, "weapon");
    for (const damage of ["1d10 +", "1d10 + @might"]) {
      await sheet.fill({ damage });
      expect(noticesOf(table.gm)).toContain(`“${damage}”`);
      expect([item.system.damage, sheet.control("damage").value]).toEqual(["1d10", "1d10"]);
    }
    await sheet.click("addAbility");
    await sheet.opened().fill({ moment: "action", ap: "1d10" });
    expect(item.system.abilities[0].ap).toBe("");
  });

  it("reads a number as it was meant, or not at all", async () => {
    const { item, sheet } = await blank(generation, "armour");
    await sheet.fill({ weight: "2,5", "casting.devotion": "2", mitigation: "4" });
    for (const mitigation of ["", "abc", "5.5", "2,5", "-5", "=-1"]) {
      await sheet.fill({ mitigation });
      expect(sheet.control("mitigation").value).toBe("4");
    }
    await sheet.fill({ price: "0.1" });
    expect(item.system).toMatchObject({ weight: 2.5, mitigation: 4, price: 0.1, casting: { devotion: 2, arcane: 0 } });
  });

  it("stores only the edited ability of an owned skill, until it is reset", async () => {
    const table = await openSkirmish({ generation, users: ["gm"] });
    const item = seat(table.gm).isolde.items.getName("Evasion");
    const sheet = await openSheet(table, item);
    expect(sheet.texts("[data-ability] h3")).toEqual(expect.arrayContaining(["Slippery", "Dodge"]));
    await sheet.click("toggleEditing");
    const dodge = sheet.ability("dodge");
    await dodge.click("open");
    await dodge.fill({ uses: "2", name: "Duck" });
    await sheet.fill({ rank: "4", characteristic: "agility" });
    expect(item.toObject().system).toMatchObject({
      rank: 4,
      characteristic: "",
      description: "",
      abilities: [{ slug: "dodge", name: "Duck", uses: 2, moment: "hit" }],
    });
    expect(dodge.texts("[data-overridden]")).toHaveLength(1);
    await dodge.click("reset");
    await sheet.confirm();
    expect(item.system.abilities).toHaveLength(0);
    expect(dodge.control("uses").value).toBe("1");
  });

  it("edits an owned skill's choices", async () => {
    const table = await openSkirmish({ generation, users: ["gm"] });
    const { maud } = seat(table.gm);
    const item = maud.items.find(({ system }) => system.pick === "melee");
    const sheet = await openSheet(table, item);
    await sheet.click("toggleEditing");
    await sheet.pick("choices", "blunt");
    expect(maud.system.fighter.proficiencies).toEqual(["edged", "blunt"]);
    await sheet.click("removeTag", '[data-picker="choices"]');
    expect(maud.system.fighter.proficiencies).toEqual(["blunt"]);
  });
});
