import { expect, it } from "vitest";
import { openSkirmish, seat, woundsOf } from "../../support/skirmish.ts";
import { eachGeneration } from "../../support/table.ts";
import { openFight } from "../combat/support.ts";

const users = ["gm", "player1"];
const fileOf = (image) => image.getAttribute("src").split("/").at(-1);
const iconsOn = ({ element }) => [...element.querySelectorAll(".token-statuses img")].map(fileOf);
const tokenOf = (client, name) => client.canvas.tokens.placeables.find((token) => token.name === name);

eachGeneration("conditions on tokens", (generation) => {
  it("H19: keeps one count, however stacks are added", async () => {
    const table = await openSkirmish({ generation, users });
    const { player1 } = table;
    const { api, maud } = seat(player1);
    const { hud } = player1.canvas.tokens;
    await hud.bind(tokenOf(player1, "Maud"));
    const control = (id) => hud.element.querySelector(`[data-status-id="${id}"]`);
    const lower = (id) =>
      control(id).dispatchEvent(new player1.MouseEvent("contextmenu", { button: 2, bubbles: true }));
    await api.setCondition({ actor: maud, condition: "Bleeding" });
    for (let clicks = 0; clicks < 5; clicks++) for (const id of ["bleeding", "prone"]) control(id).click();
    await table.settle();
    lower("bleeding");
    await table.settle();
    expect(maud.system.stacks).toMatchObject({ bleeding: 5, prone: 1 });
    expect(fileOf(control("bleeding"))).toBe("bleeding-wound-5.svg");
    expect(control("overwhelmed")).toBeNull();
    expect(iconsOn(tokenOf(table.gm, "Maud"))).toEqual(["bleeding-wound-5.svg", "falling.svg", "weight-crush.svg"]);
    expect([...maud.statuses].sort()).toEqual(["bleeding", "overwhelmed", "prone"]);
    expect(maud.effects.size).toBe(0);

    await maud.toggleStatusEffect("bleeding");
    lower("prone");
    lower("prone");
    await table.settle();
    expect([iconsOn(tokenOf(table.gm, "Maud")), [...maud.statuses]]).toEqual([[], []]);
  });

  it("answers toggleStatusEffect as Foundry does, and keeps its special statuses", async () => {
    const { gm } = await openSkirmish({ generation, users: ["gm"] });
    const { maud, goblins } = seat(gm);
    const { BLIND, INVISIBLE } = gm.CONFIG.specialStatusEffects;
    expect(await maud.toggleStatusEffect("stunned", { active: false })).toBeUndefined();
    await maud.update({ "system.stacks.stunned": 12 });
    expect(await maud.toggleStatusEffect("stunned", { active: true })).toBe(true);
    expect(iconsOn(tokenOf(gm, "Maud"))[0]).toBe("knocked-out-stars-many.svg");
    await expect(maud.toggleStatusEffect("overwhelmed")).rejects.toThrow("cannot be set");
    for (const id of [BLIND, INVISIBLE]) await goblins[1].actor.toggleStatusEffect(id);
    expect(goblins.map((token) => token.hasStatusEffect(BLIND))).toEqual([false, true, false]);
    expect(goblins[1].hasStatusEffect(INVISIBLE)).toBe(true);
    expect(goblins[1].actor.system.stacks.blinded).toBe(1);
  });

  it("H20: stops a token's bar at 0, where a creature is defeated and a character collapses", async () => {
    const table = await openSkirmish({ generation, users });
    const { maud, goblin, goblins } = seat(table.gm);
    const overlay = () => goblins[0].object.element.querySelector(".token-overlay");
    await maud.modifyTokenAttribute("wounds", 5);
    await maud.modifyTokenAttribute("wounds", -7, true);
    await goblin.modifyTokenAttribute("wounds", -99, true);
    expect([woundsOf(maud), woundsOf(goblin)]).toEqual([0, 0]);
    expect([[...maud.statuses], [...goblin.statuses]]).toEqual([["prone", "unconscious"], ["dead"]]);
    expect(fileOf(overlay())).toBe("death-skull.svg");
    await expect(goblin.toggleStatusEffect("dead")).rejects.toThrow("no Wounds left");
    await goblin.modifyTokenAttribute("wounds", 99, true);
    expect([woundsOf(goblin), overlay()]).toEqual([30, null]);
  });
});

eachGeneration("the ruler", (generation) => {
  function measure(token, squares) {
    token.ruler.show({ x: token.x, y: token.y + squares * 100 });
    return token.element.ownerDocument.querySelector(".ruler:last-child .ruler-label").textContent;
  }

  it("measures against the bloodline's move, Sprint, terrain and Prone", async () => {
    const { gm, api, combat, maud, afflict } = await openFight({ generation, users: ["gm"] });
    const token = tokenOf(gm, "Maud");
    await gm.game.settings.set("irontithe", "mapRules", { strikes: false });
    const labels = [6, 15, 16].map((squares) => measure(token, squares));
    expect(labels).toEqual(["30 / 30 ft", "75 / 30 ft, Sprint", "80 / 30 ft, too far"]);
    await api.act({ actor: maud, action: "Sprint" });
    expect(measure(token, 9)).toBe("45 / 45 ft");
    await combat.update({ "system.terrain": "uneasy" });
    await afflict(maud, "Prone");
    await token.document.update({ y: token.y + 100 });
    expect(measure(token, 4)).toBe("25 / 20 ft, Sprint (+20)");
    await afflict(maud, "Pinned");
    expect(measure(token, 1)).toBe("10 / 0 ft, too far (+5)");
  });

  it("colours the three bands, but tells a player nothing of a guarded creature", async () => {
    const { table, gm } = await openFight({ generation, users });
    const coloursFor = (client) => {
      const { ruler } = tokenOf(client, "Goblin");
      const waypoints = [30, 35, 80].map((cost) => ({ actionConfig: {}, measurement: { cost } }));
      return new Set(waypoints.map((waypoint) => ruler._getSegmentStyle(waypoint).color));
    };
    expect([coloursFor(gm).size, coloursFor(table.player1).size]).toEqual([3, 1]);
    expect(measure(tokenOf(table.player1, "Goblin"), 7)).toBe("35 ft");
  });
});
