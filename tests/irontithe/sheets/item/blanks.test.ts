// What a form says of a field that is left blank is what the rules then do.
import { beforeAll, expect, it } from "vitest";
import { MOMENTS } from "../../../../src/irontithe/rules/abilities/ability.ts";
import { openSkirmish, seat, woundsOf } from "../../../support/skirmish.ts";
import { openSheet as openActor } from "../actor/support.ts";
import { openSheet } from "./support.ts";

let table;
beforeAll(async () => {
  table = await openSkirmish({ users: ["gm"] });
});

const create = (type, system = {}, items = []) => table.gm.Actor.create({ type, name: "Trial", system, items });
const holding = (type, abilities, system = {}) => ({ type, name: `A ${type}`, system: { abilities, ...system } });
const HOLDERS = ["ability", "skill", "mastery", "bloodline", "gear", "consumable", "weapon", "armour", "shield"];
const inHand = (type) => (["gear", "weapon", "armour", "shield"].includes(type) ? { equipped: true } : {});
const LABELS = { self: "Oneself", chosen: "Chosen target", other: "Whoever caused it", enemies: "Enemies" };

it.each(HOLDERS)("a %s says whom it hurts or heals at each moment, and does so", async (type) => {
  const { api } = seat(table.gm);
  const abilities = MOMENTS.flatMap((moment) => [
    { slug: `hurt-${moment}`, moment, damage: "3" },
    { slug: `heal-${moment}`, moment, healing: "1" },
  ]);
  const user = await create("character", {}, [holding(type, abilities, inHand(type))]);
  const [item] = user.items;
  const sheet = await openSheet(table, item);
  for (const { slug, moment, damage } of abilities) {
    const foe = { action: "chosen", aura: "enemies" }[moment] ?? "other";
    const target = ["passive", "boost", "rider"].includes(moment) ? undefined : damage ? foe : "self";
    const said = sheet.ability(slug).texts("[data-summary] li")[0].split(",")[0];
    expect(said, slug).toBe(LABELS[target] ?? (damage ? "Deals 3 damage" : "Heals 1 Wounds"));
    const held = user.system.granted.find(({ ability }) => ability.slug === slug);
    if (held) expect(held.ability.target, slug).toBe(target);
  }
  await item.sheet.close();

  const [foe, before] = [await create("creature"), woundsOf(user)];
  await api.act({ actor: user, action: "hurt-action", targets: [foe] });
  expect([woundsOf(user), woundsOf(foe)]).toEqual([before, 17]);
});

it("a blank reaction hurts the attacker, and not its holder", async () => {
  const thorns = holding("ability", [{ slug: "thorns", moment: "missed", damage: "3" }]);
  const bush = await create("creature", { standing: [{ id: "a-ability.thorns", answer: "always" }] }, [thorns]);
  const foe = await create("creature");
  table.dice(1);
  await seat(table.gm).api.attack({ actor: foe, weapon: "unarmed", targets: [bush] });
  expect([woundsOf(bush), woundsOf(foe)]).toEqual([20, 17]);
});

it("a spell names the defences that its target may roll", async () => {
  const hex = { type: "spell", name: "Hex", system: { resist: "negate", damage: "4" } };
  const caster = await create("creature", {}, [hex]);
  const sheet = await openSheet(table, caster.items.contents[0]);
  expect(sheet.texts("[data-summary] li")).toContain("Resisting with Agility or Willpower negates it");
  for (const best of ["agility", "willpower"]) {
    const target = await create("character", { characteristics: { [best]: 3 } });
    table.dice(6, 4);
    await seat(table.gm).api.cast({ actor: caster, spell: "Hex", targets: [target] });
    expect(woundsOf(target)).toBe(20);
  }
});

it("immunity to poison stops both poisons", async () => {
  const actor = await create("creature", { immunities: ["poison"] });
  for (const condition of ["lesserPoison", "greaterPoison", "bleeding"])
    await seat(table.gm).api.affect({ targets: [actor], condition });
  expect(actor.system.fighter.stacks).toEqual({ bleeding: 1 });
});

it.each([
  ["modifier", (modifier) => ({ modifiers: [{ ...modifier, when: "self:bloodied" }] })],
  ["ability", (modifier) => ({ when: "self:bloodied", modifiers: [modifier] })],
])("a bonus whose %s is for half Wounds waits for them", async (_where, terms) => {
  const abilities = ["ap", "physique"].map((stat) => ({
    slug: stat,
    moment: "passive",
    ...terms({ stat, value: "2" }),
  }));
  const actor = await create("creature", {}, [holding("ability", abilities)]);
  const figures = () => [actor.system.ap.max, actor.getRollData().physique];
  expect(figures()).toEqual([3, 0]);
  await seat(table.gm).api.affect({ targets: [actor], damage: "10" });
  expect(figures()).toEqual([5, 2]);
});

it("a weapon's always-on damage bonus stays with it", async () => {
  const keen = [{ slug: "keen", moment: "passive", modifiers: [{ stat: "damage", value: "5" }] }];
  const dagger = { type: "weapon", name: "Dagger", system: { equipped: true } };
  const actor = await create("creature", {}, [holding("weapon", keen, { equipped: true }), dagger]);
  const sheet = await openSheet(table, actor.items.getName("A weapon"));
  expect(sheet.texts("[data-summary] li")).toEqual(["Damage: +5, with this weapon"]);
  for (const [weapon, left] of Object.entries({ "A weapon": 11, Dagger: 16 })) {
    const foe = await create("creature");
    table.dice(9, 4);
    await seat(table.gm).api.attack({ actor, weapon, targets: [foe] });
    expect(woundsOf(foe)).toBe(left);
  }
});

it("a form flags a skill or ammunition that does not exist", async () => {
  const bow = await table.gm.Item.create(holding("weapon", [{ slug: "a", test: "resist", defence: "stelth stealth" }]));
  const sheet = await openSheet(table, bow);
  await sheet.click("toggleEditing");
  await sheet.ability("a").click("open");
  await sheet.fill({ ammunition: "Arows" });
  expect(sheet.texts(".chip.warning")).toEqual(["No gear is called “arows”", "“stelth” is not known"]);
  await sheet.fill({ ammunition: "Arrows" });
  expect(sheet.texts("[data-warning]")).toEqual([]);
});

it("the character sheet flags a trait that no rule looks for", async () => {
  const actor = await table.gm.Actor.create({
    name: "Ash",
    type: "character",
    system: { traits: ["undaed", "beast"] },
  });
  const sheet = await openActor(table, table.gm, actor);
  if (!actor.sheet.editing) await sheet.edit();
  await sheet.click('[data-action="tab"][data-tab="skills"]');
  expect(sheet.all("[data-warning]").map((one) => one.textContent)).toEqual(["No rule looks for the trait “undaed”"]);
});

it("the creature sheet offers known words, the tier's figures and a new attack of 1 AP", async () => {
  const actor = await create("creature");
  const sheet = await openActor(table, table.gm, actor);
  if (!actor.sheet.editing) await sheet.edit();
  await sheet.enter('[name="system.immunities"]', "posion");
  await sheet.enter('[data-change="add-immunities"]', "fear");
  await sheet.enter('[data-change="add-traits"]', "undead");
  expect([actor.system.immunities, actor.system.traits]).toEqual([["posion", "fear"], ["undead"]]);
  expect(sheet.all("[data-warning]").map((one) => one.textContent)).toEqual(["Immunity to “posion” stops nothing"]);

  expect(sheet.all('[data-action="useTierFigures"]')).toEqual([]);
  await sheet.enter('[name="system.tier"]', "boss");
  await sheet.click('[data-action="useTierFigures"]');
  expect([woundsOf(actor), actor.system.ap.max]).toEqual([150, 5]);

  await sheet.click('[data-section="attacks"] [data-action="createAttack"]');
  expect(actor.system.weapons[0]).toMatchObject({ name: "Attack", ap: 1, damage: "1d10" });
  expect(actor.items.getName("Attack").sheet.element.querySelector('[data-field$="damage"]').value).toBe("1d10");
});
