import { expect, it } from "vitest";
import { GOBLIN, openSkirmish, woundsOf } from "../../support/skirmish.ts";
import { dialogOf } from "../dialogs/support.ts";
import { eachGeneration, openTable } from "../../support/table.ts";
import { apOf, cardsOf, memberOf, openFight, positionOf, press, rowOf, trackerOf } from "./support.ts";

const textsOf = (within, selector) => [...within.querySelectorAll(selector)].map((one) => one.textContent.trim());

async function choose(table, name, value) {
  const select = trackerOf(table.gm).querySelector(`select[name="${name}"]`);
  select.value = value;
  select.dispatchEvent(new table.gm.Event("change", { bubbles: true }));
  await table.settle();
}

eachGeneration("the tracker", (generation) => {
  it("starts with the surprise and terrain that the GM sets", async () => {
    const table = await openSkirmish({ generation, users: ["gm", "player1"] });
    const { gm, player1 } = table;
    await gm.CONFIG.Token.documentClass.createCombatants(gm.game.scenes.active.tokens.contents);
    await table.settle();
    await choose(table, "system.surprise.adversaries", "undetected");
    await choose(table, "system.terrain", "rough");
    expect(trackerOf(player1).textContent).toContain("Rough terrain");
    expect(trackerOf(player1).textContent).not.toContain("undetected");
    const dice = table.dice(6, 1, 5);
    await press(table, trackerOf(gm), "startEncounter");
    dice.done();
    expect(trackerOf(player1).querySelector(".acting").dataset.side).toBe("adversaries");
  });

  it("shows AP, Reaction, stance, conditions and the dying", async () => {
    const { table, api, maud, isolde, afflict } = await openFight({ generation, users: ["gm", "player1"] });
    await api.act({ actor: isolde, action: "Reactive Stance" });
    await afflict(maud, "Bleeding", 2);
    await maud.modifyTokenAttribute("wounds", 0);
    await table.settle();
    const [dying, ready] = [maud, isolde].map((actor) => rowOf(table.player1, actor));
    expect([ready.querySelectorAll(".pip").length, ready.querySelectorAll(".pip.full").length]).toEqual([3, 2]);
    expect(textsOf(ready, ".chip")).toEqual(["Reactive Stance 1 turn"]);
    expect([ready, dying].map((row) => row.querySelector("[data-reacts]").dataset.reacts)).toEqual(["ready", "barred"]);
    expect(textsOf(dying, ".chip")).toEqual([
      "Dying, last turn",
      "Bleeding 2",
      "Prone",
      "Overwhelmed",
      "Unconscious",
      "Weapon dropped",
    ]);
  });

  it("H13: keeps hidden creatures, true names, numbers and triggers from players", async () => {
    const { table, gm, api, combat, goblin, goblins, move } = await openFight({ generation, users: ["gm", "player1"] });
    const lord = await api.importActor({ type: "creature", name: "Vampire Lord", wounds: 77 });
    await lord.update({ "prototypeToken.name": "Old Man" });
    await combat.createEmbeddedDocuments("Combatant", [{ actorId: lord.id }]);
    await goblins[0].update({ name: "Beggar" });
    await goblins[1].update({ name: "Lurker", hidden: true });
    await memberOf(gm, goblins[2].actor).update({ hidden: true });
    await move("nextTurn");
    await api.act({ actor: goblin, action: "Hold", answers: { action: "Knife", trigger: "Maud turns" } });
    await table.settle();
    const foes = trackerOf(table.player1).querySelector('[data-side="adversaries"]');
    expect(textsOf(foes, ".name")).toEqual(["Beggar", "Old Man"]);
    expect(foes.querySelector(".ap, [data-reacts], [data-action=strike], [data-action=showTools]")).toBeNull();
    expect(trackerOf(table.player1).innerHTML).not.toMatch(/Vampire|Goblin|Lurker|Maud turns|Knife/);
    expect(trackerOf(gm).innerHTML).toContain("Maud turns");
    await lord.update({ "system.revealed": true });
    await table.settle();
    expect(rowOf(table.player1, lord).querySelector(".ap").dataset.ap).toBe("3");
  });

  it("lists held actions with the winner of the initiative first", async () => {
    const { table, gm, api, maud, goblin, move } = await openFight({ generation, users: ["gm"] });
    const hold = (actor) => api.act({ actor, action: "Hold", answers: { trigger: "<b>now</b>" } });
    await move("nextTurn");
    await hold(goblin);
    await move("nextTurn");
    await hold(maud);
    await table.settle();
    expect(textsOf(trackerOf(gm), ".holders b")).toEqual(["Maud", "Goblin"]);
    expect(textsOf(trackerOf(gm), ".holders q")).toEqual(["<b>now</b>", "<b>now</b>"]);
  });

  it("groups like creatures, which attack alone or together", async () => {
    const { table, gm, maud, goblin, goblins, move } = await openFight({ generation, users: ["gm"] });
    await goblins[1].update({ x: 300, y: 200 });
    await goblins[2].actor.modifyTokenAttribute("wounds", 0);
    await move("nextTurn");
    gm.canvas.tokens.setTargets([maud.getActiveTokens()[0].id]);
    const group = () => trackerOf(gm).querySelector('[data-kind="Goblin"]');
    expect(textsOf(group(), '[data-action="fold"]')).toEqual(["Goblin 2/3"]);
    table.dice(1, 1, 1, 1, 1, 1);
    await press(table, rowOf(gm, goblin), "strike");
    await dialogOf(gm).roll();
    expect(apOf(goblin)).toBe(2);
    await press(table, group(), "attackTogether");
    await dialogOf(gm).roll();
    expect(cardsOf(gm).at(-1).system.actors).toHaveLength(2);
    await press(table, group(), "fold");
    expect(group().querySelector("[data-combatant-id]")).toBeNull();
  });

  it("offers a Disarmed creature its fists", async () => {
    const { table, gm, goblin, afflict, move } = await openFight({ generation, users: ["gm"] });
    await goblin.items.getName("Knife").update({ "system.abilities": [{ test: "attack", tags: "weapon" }] });
    await afflict(goblin, "Disarmed");
    await move("nextTurn");
    await table.settle();
    expect(textsOf(rowOf(gm, goblin), '[data-action="strike"]')).toEqual(["Unarmed"]);
  });

  it("lets the GM move, hide, defeat and remove a row", async () => {
    const { table, gm, combat, goblin } = await openFight({ generation, users: ["gm"] });
    const member = memberOf(gm, goblin);
    for (const action of ["showTools", "changeSide", "hideMember", "defeatMember"])
      await press(table, rowOf(gm, goblin), action);
    expect(rowOf(gm, goblin).closest("[data-side]").dataset.side).toBe("party");
    expect([member.hidden, member.isDefeated, woundsOf(goblin)]).toEqual([true, true, 30]);
    await press(table, rowOf(gm, goblin), "defeatMember");
    expect(member.isDefeated).toBe(false);
    await press(table, rowOf(gm, goblin), "show");
    expect(gm.canvas.tokens.controlled.map(({ actor }) => actor)).toEqual([goblin]);
    await press(table, rowOf(gm, goblin), "removeMember");
    expect(combat.combatants.size).toBe(4);
  });

  it("lists open cards at the end of a turn, and passes those queued behind them too", async () => {
    const { table, gm, api, isolde, goblin, goblins, move } = await openFight({ generation });
    await goblins[0].update({ x: 900 });
    await move("nextTurn");
    table.dice(8, 8, 5, 5);
    const stab = () => api.attack({ actor: goblin, weapon: "Knife", targets: [isolde] });
    const cards = [await stab(), await stab()];
    await press(table, trackerOf(gm), "endTurn");
    const dialog = () => gm.document.querySelector(".open-cards");
    expect(textsOf(dialog(), "li")).toEqual(["Knife waits for Isolde", "Knife waits for an earlier card"]);
    await press(table, dialog(), "cancel");
    expect(positionOf(gm)).toEqual([1, "adversaries"]);
    await press(table, trackerOf(gm), "endTurn");
    await press(table, dialog(), "passAll");
    expect(cards.map(({ system }) => system.status)).toEqual(["applied", "applied"]);
    expect(positionOf(gm)).toEqual([2, "party"]);
  });

  it("switches between encounters", async () => {
    const { table, gm, combat } = await openFight({ generation, users: ["gm"] });
    await press(table, trackerOf(gm), "createCombat");
    await press(table, trackerOf(gm).querySelector(`[data-combat-id="${combat.id}"]`).parentElement, "cycleCombat");
    expect(trackerOf(gm).querySelectorAll("[data-combatant-id]")).toHaveLength(5);
  });

  it("changes the turn of forty Bleeding creatures on one card, with a few redraws", async () => {
    const table = await openTable({ generation });
    const { game, Hooks } = table.gm;
    const { api } = game.system;
    const horde = await Promise.all(Array.from({ length: 40 }, () => api.importActor(GOBLIN)));
    await Promise.all(horde.map((actor) => actor.update({ "system.stacks.bleeding": 1 })));
    table.dice(Array(80).fill(1));
    const combat = await api.startEncounter({ adversaries: horde });
    await combat.nextTurn();
    await table.settle();
    let redraws = 0;
    Hooks.on("renderCombatTracker", () => redraws++);
    await combat.nextTurn();
    await table.settle();
    expect(horde.map(woundsOf)).toEqual(Array(40).fill(28));
    expect(cardsOf(table.gm)).toHaveLength(2);
    expect(redraws).toBeGreaterThan(0);
    expect(redraws).toBeLessThan(10);
  });
});
