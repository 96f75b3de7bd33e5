import { expect, it } from "vitest";
import { openSkirmish, seat } from "../../../support/skirmish.ts";
import { eachGeneration } from "../../../support/table.ts";
import { openSheet } from "./support.ts";

eachGeneration("the creature sheet", (generation) => {
  it("rolls, and edits only its own token's stored numbers", async () => {
    const table = await openSkirmish({ generation, users: ["gm"] });
    const { goblins, goblin, maud, api } = seat(table.gm);
    const sheet = await openSheet(table, table.gm, goblin);
    maud.getActiveTokens()[0].setTarget(true);
    table.dice(6, 4);
    await sheet.click(`${sheet.row("Knife")} [data-action="use"]`, { shiftKey: true });
    expect(maud.system.wounds.value).toBe(23 - 4);

    await api.setCondition({ actor: goblin, condition: "prone" });
    await sheet.edit();
    expect([sheet.text('[data-stat="defense"] b'), sheet.one('[name="system.defense"]').value]).toEqual(["6", "8"]);
    await sheet.enter('[name="system.wounds.max"]', "40");
    await sheet.enter('[name="system.traits"]', "undead, chaos beast,");
    await sheet.enter('[name="system.immunities"]', "Lesser Poison, Fire");
    await sheet.enter('[name="system.resist"]', "2");
    await sheet.enter('[name="system.resist"]', "");
    await sheet.enter('[name="system.size"]', "large");
    await sheet.click('[data-action="reveal"]');
    expect(goblins[0].actor._source.system).toMatchObject({
      defense: 8,
      wounds: { value: null, max: 40 },
      traits: ["undead", "chaos beast"],
      immunities: ["lesserPoison", "fire"],
      resist: null,
      revealed: true,
    });
    expect(goblins.map(({ width, actor }) => [width, actor.system.wounds.max])).toEqual([
      [2, 40],
      [1, 30],
      [1, 30],
    ]);
  });

  it("lists a stowed weapon as loot alone, and as an attack once it is drawn", async () => {
    const table = await openSkirmish({ generation, users: ["gm"] });
    const { goblin, maud } = seat(table.gm);
    const { name, type, system } = maud.items.getName("Longsword").toObject();
    const [sword] = await goblin.createEmbeddedDocuments("Item", [
      { name, type, system: { ...system, equipped: false } },
    ]);
    await openSheet(table, table.gm, goblin);
    const isAttack = () => goblin.sheet.element.querySelector(`[data-key="attack ${sword.id}"]`) !== null;
    expect(isAttack()).toBe(false);
    await sword.update({ "system.equipped": true });
    await expect.poll(isAttack).toBe(true);
  });

  it("resizes the prototype token with the creature", async () => {
    const table = await openSkirmish({ generation, users: ["gm"] });
    const goblin = table.gm.game.actors.getName("Goblin");
    const sheet = await openSheet(table, table.gm, goblin);
    await sheet.edit();
    await sheet.enter('[name="system.size"]', "giant");
    expect(goblin.prototypeToken).toMatchObject({ width: 3, height: 3 });
  });
});
