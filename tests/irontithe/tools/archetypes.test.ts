import { expect, it } from "vitest";
import { ARCHETYPES } from "../../../src/irontithe/advancement/archetypes.ts";
import { eachGeneration } from "../../support/table.ts";
import { hands, openCamp, rankOf, seat, xpOf } from "../advancement/support.ts";

const stepsOf = ({ path }) => path.split(",").map((step) => step.trim().split(" "));
const slugsOf = (actor) => Array.from(actor.items, ({ system }) => system.slug);

eachGeneration("an archetype's path", (generation) => {
  it("can be followed to its end, which is past 1,200 XP, and brings its gear", async () => {
    const { gm } = await openCamp({ generation, users: ["gm"] });
    const { api } = seat(gm);
    for (const [key, archetype] of Object.entries(ARCHETYPES)) {
      const actor = await api.importActor({ archetype: key, xp: 5000 });
      const ranks = Object.fromEntries(actor.items.map(({ system }) => [system.slug, system.rank ?? 1]));
      expect(
        stepsOf(archetype).filter(([slug, rank = 1]) => !(ranks[slug] >= rank)),
        key,
      ).toEqual([]);
      expect(5000 - xpOf(actor), key).toBeGreaterThan(1200);
      const [, from, to] = archetype.upgrades.at(-1);
      expect(slugsOf(actor)).not.toContain(from);
      expect(actor.items.find(({ system }) => system.slug === to).system.equipped).toBe(true);
      expect(actor.system.kit.items.filter((id) => !actor.items.has(id))).toHaveLength(0);
      expect(actor.img).toContain(archetype.icon);
    }
    expect(new Set(Object.values(ARCHETYPES).map(({ icon }) => icon)).size).toBe(10);

    const reaver = await api.importActor({ archetype: "REAVER", xp: 500, name: "Ulf" });
    const { wounds } = reaver.getRollData();
    expect([reaver.name, wounds.value]).toEqual(["Ulf", wounds.max]);
    expect(xpOf(reaver)).toBeGreaterThanOrEqual(0);
    expect(xpOf(reaver)).toBeLessThan(200);
    await expect(api.importActor({ archetype: "Bard" })).rejects.toThrow(/Bard.*Shield-bearer/);
    await expect(api.importActor({ archetype: "Monk", xp: -1 })).rejects.toThrow(/xp/);
    await expect(api.importActor({ archetype: "Monk", coins: 1 })).rejects.toThrow(/coins/);
  });

  it("keeps each caster's best spell of 1 AP up with a rapier", async () => {
    const { gm } = await openCamp({ generation, users: ["gm"] });
    const { api } = seat(gm);
    const targets = [await api.importActor({ type: "creature", name: "Post", defense: 8, mitigation: 2, wounds: 500 })];
    const grown = (archetype) => api.importActor({ archetype, xp: 1000 });
    const rapier = await api.odds({ action: "attack", actor: await grown("cutpurse"), weapon: "Rapier", targets });
    for (const caster of ["wizard", "druid", "shaman", "speaker"]) {
      const actor = await grown(caster);
      const spells = actor.items.filter(({ type, system }) => type === "spell" && system.damage && system.ap === 1);
      const odds = await Promise.all(spells.map((spell) => api.odds({ action: "cast", actor, spell, targets })));
      expect(Math.max(...odds.map(({ meanDamage }) => meanDamage)), caster).toBeGreaterThan(rapier.meanDamage * 0.9);
    }
  });

  it("leaves the Reaver better with his axes than with his fists, even against a foe in no armour", async () => {
    const { gm } = await openCamp({ generation, users: ["gm"] });
    const { api } = seat(gm);
    const targets = [await api.importActor({ type: "creature", name: "Post", defense: 8, mitigation: 2, wounds: 500 })];
    for (const xp of [0, 500, 1000]) {
      const actor = await api.importActor({ archetype: "reaver", xp });
      const mean = async (weapon, offHand) =>
        (await api.odds({ action: "attack", actor, weapon, offHand, targets })).meanDamage;
      const turnWith = async (main, second) =>
        actor.getRollData().ap.max * (await mean(main)) + (await mean(second, true));
      expect(await turnWith("Reaving Axe", "Hand Axe")).toBeGreaterThan(1.05 * (await turnWith("Unarmed", "Unarmed")));
    }
  });

  it("is offered by Advance a step at a time, past what the player has bought ahead", async () => {
    const table = await openCamp({ generation, users: ["gm", "player1"] });
    const { open, click, text } = hands(table, table.player1);
    const { actor, api } = seat(table.player1);
    await open("build");
    await click('.builder [data-key="archer"]');
    await click(".builder [data-action=finish]");
    await seat(table.gm).api.awardXp({ actor: seat(table.gm).actor, xp: 90 });
    await open("advance");
    const PATH = '.advance-window [data-key="path"]';
    expect(text(PATH)).toMatch(/Archer's path: Quickness/);
    await click(`${PATH} button`);
    expect([rankOf(actor, "Quickness"), xpOf(actor)]).toEqual([1, 75]);
    for (let rank = 2; rank <= 3; rank++) await api.buy({ actor, skill: "Quickness" });
    await table.settle();
    expect(text(PATH)).toContain("Fortitude");
    await click(`${PATH} button`);
    expect(xpOf(actor)).toBe(0);
  });
});
