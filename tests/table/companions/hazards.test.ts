// The ways in which a table goes wrong, played against every companion ruleset.
import { describe, expect, it } from "vitest";
import { cardOn, offersOn } from "../../support/companions.ts";
import { userIdOf } from "../../support/table.ts";
import { FOE, FRIEND, HERO, loadDice, openFight, RULESETS, stateOf } from "./support.ts";

const AWKWARD = `Ærin's "Fang" <b> & Co`;

describe.each(RULESETS.map((ruleset, place) => ({ ...ruleset, generation: 14 - (place % 2) })))("$type", (ruleset) => {
  const { harm, pool, ticking, stacking = ticking, number, fatal = false, generation } = ruleset;
  const open = (...users) => openFight(ruleset, { generation, users: ["gm", ...users] });
  const cardsOf = ({ game }) => game.messages.filter(({ type }) => type === "action");

  it("applies each hit once among several GMs, loses none that land together, and undoes only its own", async () => {
    const table = await open("gm2", "player1");
    const { gm, gm2, player1, attack, finish, done } = table;
    const { actors } = table.seat(gm);
    const before = stateOf(...actors);
    const first = await finish(attack(player1, HERO, FOE));
    const one = harm(actors[FOE]);
    const { api } = gm.game.system;
    const thrice = (call) =>
      done(Promise.all([gm, gm, gm2].map(({ game }) => game.system.api[call]({ message: first.id }))));
    await thrice("undo");
    expect([one > 0, stateOf(...actors)]).toEqual([true, before]);
    await thrice("apply");
    expect([harm(actors[FOE]), cardsOf(gm).length]).toEqual([one, 1]);
    await done(api.undo({ message: first.id }));

    const both = await Promise.all([attack(player1, HERO, FOE), attack(gm2, HERO, FOE)]);
    const [earlier, later] = cardsOf(gm).slice(-both.length);
    for (const card of [earlier, later]) await finish(card);
    expect(harm(actors[FOE])).toBe(2 * one);
    await done(api.undo({ message: earlier.id }));
    expect(harm(actors[FOE])).toBe(one);
  });

  it("keeps an offer for its owner through a reload and a change of GM, and lands nothing meanwhile", async () => {
    const table = await open("gm2", "player1", "player2");
    const card = await table.done(table.attack(table.gm, FOE, HERO));
    await table.player1.reload();
    await table.gm.leave();
    const { gm2, player1, player2 } = table;
    loadDice(player1);
    const hero = table.seat(gm2).actors[HERO];
    expect([player1, gm2, player2].map((client) => offersOn(client, card).length > 0)).toEqual([true, true, false]);
    const pass = ({ game }) => game.system.api.react({ message: card.id, actor: hero.uuid, reaction: "pass" });
    await expect(pass(player2)).rejects.toThrow();
    expect(harm(hero)).toBe(0);
    await table.done(pass(player1));
    await table.finish(card, gm2);
    const after = stateOf(hero);
    await expect(pass(player1)).rejects.toThrow();
    expect([harm(hero) > 0, stateOf(hero)]).toEqual([true, after]);
  });

  it("lets a player change their own actor with no GM, and keeps a hit for one to apply", async () => {
    const table = await open("player1");
    await table.gm.leave();
    const { api, actors } = table.seat(table.player1);
    const card = await table.done(table.attack(table.player1, HERO, FOE));
    await table.done(api.setCondition({ actor: actors[HERO], condition: pool, stacks: 2 }));
    expect([harm(actors[FOE]), actors[HERO].system[pool].value]).toEqual([0, 2]);
    expect(card.system.status).not.toBe("applied");
    const gm = await table.join("gm");
    loadDice(gm);
    await table.done(gm.game.system.api.apply({ message: card.id }));
    await table.finish(card, gm);
    expect(harm(actors[FOE])).toBeGreaterThan(0);
  });

  it("spends nothing on a closed dialog, hurts nobody untargeted, and draws a card whose source is gone", async () => {
    const table = await open("player1");
    const { gm, player1, done } = table;
    const { api, actors } = table.seat(player1);
    const before = stateOf(...actors);
    const asked = api.prompt({ kind: "attack", actor: actors[HERO] });
    await table.settle();
    player1.document.querySelector(".roll-dialog [data-action=close]").click();
    await done(asked);
    expect([cardsOf(gm), stateOf(...actors)]).toEqual([[], before]);
    expect((await done(api.attack({ actor: actors[HERO] }))).system.wantsTarget).toBe(true);
    expect(actors.map(harm)).toEqual([0, 0, 0]);

    const card = await table.finish(table.attack(player1, HERO, FOE));
    await done(gm.game.system.api.undo({ message: card.id }));
    await done(table.seat(gm).actors[HERO].delete());
    await gm.reload();
    await done(gm.game.system.api.apply({ message: card.id }));
    expect([cardOn(gm, card).textContent.includes(ruleset.names[HERO]), harm(actors[FOE]) > 0]).toEqual([true, true]);
  });

  it("keeps secret rolls, a foe's true name and a hidden foe from the players", async () => {
    const table = await open("player1", "player2");
    const { gm, player1, player2, done } = table;
    const sees = (card) =>
      [gm, player1, player2].map((client) => Boolean(cardOn(client, card)?.querySelector(".face")));
    const { api, actors } = table.seat(player1);
    const seen = {};
    for (const visibility of ["public", "private", "blind", "self"])
      seen[visibility] = sees(await done(api.attack({ actor: actors[HERO], visibility })))
        .map(Number)
        .join("");
    expect(seen).toEqual({ public: "111", private: "110", blind: "100", self: "010" });

    const { api: calls, actors: cast } = table.seat(gm);
    const { token } = cast[FOE];
    await done(token.update({ name: "Old Man" }));
    await table.finish(api.attack({ actor: actors[HERO], targets: [actors[FOE]], bonus: 30 }));
    expect(player1.document.querySelector("#chat").textContent).toContain("Old Man");
    expect(player1.document.querySelector("#chat").innerHTML).not.toContain(ruleset.names[FOE]);
    await done(token.update({ name: "Lurker", hidden: true }));
    const combat = await done(calls.startEncounter({ actors: cast }));
    await done(calls.setCondition({ actor: cast[FOE], condition: ticking }));
    await done(combat.nextRound());
    await done(player1.ui.combat.render({ force: true }));
    for (const id of ["#chat", "#combat"]) expect(player1.document.querySelector(id).innerHTML).not.toContain("Lurker");
  });

  it("keeps each token of a foe apart, and takes rewinding and a changing roster in its stride", async () => {
    const table = await open();
    const { gm, done } = table;
    const { api, actors } = table.seat(gm);
    const base = gm.game.actors.getName(ruleset.names[FOE]);
    const { active: scene } = gm.game.scenes;
    const [twin] = await scene.createEmbeddedDocuments("Token", [(await base.getTokenDocument({ x: 900 })).toObject()]);
    const fresh = stateOf(base);
    await table.finish(table.attack(gm, HERO, FOE));
    expect([harm(actors[FOE]) > 0, stateOf(base), stateOf(twin.actor)]).toEqual([true, fresh, fresh]);

    const combat = await done(api.startEncounter({ actors }));
    await done(api.setCondition({ actor: actors[FRIEND], condition: ticking }));
    await done(combat.nextRound());
    const now = () => [combat.round, combat.combatant?.id, stateOf(...actors), cardsOf(gm).length];
    const before = now();
    for (const step of ["previousTurn", "previousTurn", "nextTurn", "nextTurn"]) await done(combat[step]());
    expect(now()).toEqual(before);
    await done(
      combat.createEmbeddedDocuments("Combatant", [{ tokenId: twin.id, sceneId: scene.id, actorId: base.id }, {}]),
    );
    expect(now()).toEqual(before);
    await done(combat.combatant.actor.delete());
    const { step } = combat.system;
    await done(combat.nextTurn());
    expect([combat.system.step, combat.system.joined.includes(twin.actor.uuid)]).toEqual([step + 1, true]);
    expect(combat.combatant.actor.type).toBe(ruleset.type);
    await done(combat.delete());
  });

  it("keeps one count of stacks, and holds a pool between 0 and its maximum", async () => {
    const table = await open("player1");
    const { api, actors } = table.seat(table.player1);
    const hero = actors[HERO];
    const add = (stacks) => api.setCondition({ actor: hero, condition: stacking, stacks, relative: true });
    await table.done(Promise.all([1, 1, 1, 1, 1, -1].map(add)));
    expect([hero.system.stacks[stacking], hero.statuses.has(stacking)]).toEqual(
      ruleset.stacking ? [4, true] : [0, false],
    );
    await table.done(add(-9));
    expect([hero.system.stacks[stacking], hero.statuses.has(stacking)]).toEqual([0, false]);
    const values = [];
    for (const delta of [-999, 2, 999]) {
      await table.done(hero.modifyTokenAttribute(pool, delta, true, true));
      values.push([hero.system[pool].value, hero.statuses.has("dead")]);
    }
    expect(values).toEqual([
      [0, fatal],
      [2, false],
      [hero.system[pool].max, false],
    ]);
  });

  it("has a sheet that saves only what is typed, survives a redraw, and refuses awkward values", async () => {
    const table = await open("player1");
    const { player1, done } = table;
    const hero = table.seat(player1).actors[HERO];
    const { element } = await done(hero.sheet.render({ force: true }));
    const click = (selector) => done(element.querySelector(selector).click());
    const type = (input, value) =>
      done(Object.assign(input, { value }).dispatchEvent(new player1.Event("change", { bubbles: true })));
    await click("[data-action=toggleEditing]");
    const field = () => element.querySelector(`[name="system.${number}"]`);
    if (!field()) await click("[data-action=tab][data-tab=gear]");
    const stored = hero.toObject().system;
    for (const typed of ["3", "", "abc", "2,5", "5.5"]) await type(field(), typed);
    expect(hero.toObject().system).toEqual({ ...stored, [number]: 3 });

    Object.assign(field(), { value: "7" }).focus();
    await done(table.seat(table.gm).actors[HERO].modifyTokenAttribute(pool, 1, false, true));
    const bar = element.querySelector(`[data-pool=${pool}] input`);
    expect([field().value, player1.document.activeElement === field(), bar.value]).toEqual(["7", true, "1"]);

    await type(element.querySelector("[name=name]"), AWKWARD);
    await click("[data-action=toggleEditing]");
    expect([hero.name, element.querySelector("h2").textContent]).toEqual([AWKWARD, AWKWARD]);
  });

  it("shows a locked, observed or limited sheet without a write, an edit or a leak", async () => {
    const table = await open("player2", "player3");
    const { gm, player2, player3, done } = table;
    const ownership = { [userIdOf("player2")]: 2, [userIdOf("player3")]: 1 };
    await done(table.seat(gm).actors[HERO].update({ ownership, system: { gmNotes: "<p>Traitor</p>" } }));
    const [locked] = await gm.game.packs.get(`irontithe.${ruleset.pack}`).getDocuments();
    const writes = table.writes.length;
    for (const actor of [locked, table.seat(player2).actors[HERO]]) {
      const { element } = await done(actor.sheet.render({ force: true }));
      for (const tab of element.querySelectorAll("[data-action=tab]")) {
        await done(tab.click());
        const edits = element.querySelectorAll(
          ".window-content :is([data-action=use], :is(input, select):not(:disabled, [data-viewer]))",
        );
        expect([tab.dataset.tab, edits.length, element.innerHTML.includes("Traitor")]).toEqual([
          tab.dataset.tab,
          0,
          false,
        ]);
      }
      await done(actor.sheet.close());
    }
    const { element } = await done(table.seat(player3).actors[HERO].sheet.render({ force: true }));
    expect([element.querySelector("[data-pool], [data-stat]"), element.innerHTML.includes("Traitor")]).toEqual([
      null,
      false,
    ]);
    await expect(table.attack(player2, HERO, FOE)).rejects.toThrow();
    expect(table.writes.length).toBe(writes);
  });

  it("shows an item's numbers to an Observer, and not to a Limited user", async () => {
    const table = await open("player2", "player3");
    const ownership = { [userIdOf("player2")]: 2, [userIdOf("player3")]: 1 };
    const [type] = Object.keys(table.seat(table.gm).actors[HERO].system.definition.items);
    const { id } = await table.done(table.gm.Item.create({ name: "Fang", type, ownership }));
    const shown = [];
    for (const { game } of [table.player2, table.player3]) {
      const { element } = await table.done(game.items.get(id).sheet.render({ force: true }));
      shown.push(element.querySelector("[name^='system.']") !== null);
    }
    expect(shown).toEqual([true, false]);
  });

  it("gives a hand-made foe tokens of its own, and a character a linked one", async () => {
    const { gm } = await open();
    const actor = await gm.Actor.create({ name: "Newcomer", type: ruleset.type });
    const token = () => [actor.prototypeToken.actorLink, actor.prototypeToken.disposition];
    const { FRIENDLY, HOSTILE } = gm.CONST.TOKEN_DISPOSITIONS;
    await actor.update({ "system.foe": true });
    expect(token()).toEqual([false, HOSTILE]);
    await actor.update({ "system.foe": false });
    expect(token()).toEqual([true, FRIENDLY]);
    for (const [documentName, models] of [
      ["Actor", [ruleset.type]],
      ["Item", Object.keys(actor.system.definition.items)],
    ])
      for (const type of models)
        expect(gm.game.i18n.localize(`TYPES.${documentName}.${type}`)).toContain(
          gm.game.i18n.localize(`${actor.system.definition.labels}.name`),
        );
  });
});
