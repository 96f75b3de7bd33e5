import { expect, it } from "vitest";
import { openCompanion } from "../support/companions.ts";
import { openSkirmish, seat } from "../support/skirmish.ts";
import { eachGeneration } from "../support/table.ts";

const CAST = {
  type: "sixAttributes",
  pack: "six-attributes-actors",
  names: ["Ysolt the Archer", "Brother Odo", "Road Bandit"],
};

eachGeneration("an encounter", (generation) => {
  it("is made by core's buttons, has nobody next up, and offers core's menu and settings to a GM", async () => {
    const table = await openSkirmish({ generation, users: ["gm", "player1"] });
    const { gm, player1 } = table;
    const click = async (selector) => {
      gm.document.querySelector(selector).click();
      await table.settle();
    };
    await click("#combat [data-action=createCombat]");
    await gm.TokenDocument.createCombatants(seat(gm).goblins);
    const { combat } = gm.game;
    await combat.startCombat();
    await table.settle();
    expect([combat.type, combat.system.turns.length, combat.nextCombatant]).toEqual(["base", 1, undefined]);
    expect(combat.combatants.map(({ type, system }) => [type, system.doneAt])).toEqual(Array(3).fill(["base", 0]));

    await click("#combat .encounter-context-menu");
    await click("#context-menu .context-item:has(.fa-link)");
    expect(combat.scene).toBe(gm.game.scenes.active);
    const controls = ({ document }) =>
      document.querySelectorAll("#combat :is(.encounter-context-menu, [data-action=trackerSettings])").length;
    expect([gm, player1].map(controls)).toEqual([2, 0]);
  });

  it("in a companion's order names who is next, and keeps its round when the last in the list leaves", async () => {
    const table = await openCompanion({ ...CAST, generation, users: ["gm", "player1"] });
    const { gm, player1 } = table;
    await gm.TokenDocument.createCombatants(gm.game.scenes.active.tokens.contents);
    const { combat } = gm.game;
    await combat.startCombat();
    do {
      await table.settle();
      const foretold = player1.game.combat.nextCombatant.id;
      await combat.nextTurn();
      expect(combat.combatant.id).toBe(foretold);
    } while (combat.round < 2 || combat.turn < 2);
    await combat.turns[0].delete();
    await table.settle();
    expect([combat.round, player1.game.combat.round]).toEqual([2, 2]);
  });
});
