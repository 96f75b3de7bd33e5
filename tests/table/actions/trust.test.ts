// What a player's own client can send, with the console open.
import { expect, it } from "vitest";
import { pack, unpack } from "../../../src/table/actions/packing.ts";
import { openSkirmish, seat, woundsOf } from "../../support/skirmish.ts";
import { eachGeneration } from "../../support/table.ts";
import { begin, send } from "./forging.ts";

async function missed(table) {
  const { api, maud, goblins } = seat(table.player1);
  table.dice(2);
  return api.attack({ actor: maud, weapon: "Longsword", targets: [goblins[0]] });
}

eachGeneration("a forged request", (generation) => {
  it("cannot act for, or adjust, another's actor, or use the GM's override", async () => {
    const table = await openSkirmish({ generation });
    const { maud, goblin } = seat(table.gm);
    const adjust = { procedure: "irontithe.adjust", options: { key: "wounds", value: 0 } };
    const sprint = { procedure: "irontithe.act", actors: [maud.uuid], options: { action: "sprint", override: true } };
    expect(await begin(table, { ...adjust, actors: [goblin.uuid] })).toBe("NotYours");
    expect(await begin(table, { ...adjust, actors: [], targets: [goblin.uuid] })).toBe("GmOnly");
    expect(await begin(table, sprint)).toBe("GmOnly");
    expect(await begin(table, { procedure: "constructor", actors: [maud.uuid] })).toBe("UnknownProcedure");
    expect([woundsOf(goblin), table.gm.game.messages.size]).toEqual([30, 0]);
  });

  it("cannot give impossible faces, or another's dice", async () => {
    const table = await openSkirmish({ generation, users: ["gm", "player1"] });
    const { maud, isolde } = seat(table.gm);
    const intent = {
      procedure: "irontithe.test",
      actors: [maud.uuid],
      targets: [isolde.uuid],
      options: { what: "physique" },
    };
    const faces = [
      { key: `test|${maud.uuid}|0|1d10`, faces: [99] },
      { key: `test|${isolde.uuid}|0|1d10`, faces: [1] },
    ];
    const dice = table.gm.dice(2, 9);
    await begin(table, intent, { faces });
    dice.done();
    expect(table.gm.game.messages.contents[0].system.outcome).toBe("failure");
  });

  it("cannot overrule, retarget or undo", async () => {
    const table = await openSkirmish({ generation });
    const { id: card, system } = await missed(table);
    const { slot: key } = system.lines.find(({ type }) => type === "verdict");
    expect(await send(table, table.player1, "amend", { card, key, answer: "success", earlier: 0 })).toBe("GmOnly");
    expect(await send(table, table.player1, "retarget", { card, targets: [seat(table.gm).isolde.uuid] })).toBe(
      "GmOnly",
    );
    expect(await send(table, table.player1, "undo", { card })).toBe("GmOnly");
  });
});

eachGeneration("a card that its player has edited", (generation) => {
  const edit = (message, change) => {
    const [action, log] = [unpack(message.system.action), [...message.system.log]];
    change({ ...action, log }, message.system.lines);
    return message.update({ system: { status: "held", action: pack(action), log } });
  };

  it.each([
    ["the target's Defense", ({ participants }) => (participants[1].modifiers.defense = [])],
    [
      "a ruling of the GM's",
      ({ log }, lines) => log.push({ key: lines.find(({ type }) => type === "verdict").slot, answer: "success" }),
    ],
    ["the bonus that was frozen", ({ input }) => (input.input.bonus = 50)],
  ])("gains nothing by changing %s", async (_, change) => {
    const table = await openSkirmish({ generation });
    const message = await missed(table);
    await edit(message, change);
    await seat(table.player1).api.apply({ message });
    expect([message.system.outcome, woundsOf(seat(table.gm).goblin)]).toEqual(["failure", 30]);
  });

  it("is not made good by the GM's Undo and Apply", async () => {
    const table = await openSkirmish({ generation });
    const message = await missed(table);
    const { api, goblin } = seat(table.gm);
    await edit(message, (action) => Object.assign(action.intent, { actors: [goblin.uuid] }));
    await api.undo({ message: message.id });
    await expect(api.apply({ message: message.id })).rejects.toThrow("it can only be undone");
    expect(woundsOf(goblin)).toBe(30);
  });

  it("is not made good by a GM's unrelated write", async () => {
    const table = await openSkirmish({ generation });
    const message = await missed(table);
    await edit(message, ({ input }) => (input.input.bonus = 50));
    await table.settle();
    await seat(table.gm).card(message).setFlag("world", "seen", true);
    await seat(table.player1).api.apply({ message });
    expect(woundsOf(seat(table.gm).goblin)).toBe(30);
  });

  it("cannot take back what it did to others", async () => {
    const table = await openSkirmish({ generation, users: ["gm", "player1"] });
    const { api, maud, goblins } = seat(table.player1);
    table.dice(5, 6);
    const message = await api.attack({ actor: maud, weapon: "Longsword", targets: [goblins[0]] });
    await edit(message, (action) => (action.intent.targets = []));
    expect(await send(table, table.player1, "apply", { card: message.id })).toBe("Edited");
    expect(woundsOf(seat(table.gm).goblin)).toBe(23);
  });

  it("cannot undo a card of the GM's that was deleted, by taking its id", async () => {
    const table = await openSkirmish({ generation, users: ["gm", "player1"] });
    const { api, maud, isolde } = seat(table.gm);
    const blow = await api.affect({ targets: [isolde], damage: "9", bypass: "all" });
    await blow.delete();
    const intent = { procedure: "irontithe.test", actors: [maud.uuid], options: { what: "physique" } };
    const system = { status: "held", action: pack({ intent }) };
    await table.player1.ChatMessage.create({ _id: blow.id, type: "action", system }, { keepId: true });
    for (const job of ["apply", "pass"])
      expect(await send(table, table.player1, job, { card: blow.id })).toBe("Edited");
    expect(woundsOf(isolde)).toBe(11);
  });

  it("cannot hide its target from Undo", async () => {
    const table = await openSkirmish({ generation });
    const { api, maud, goblins } = seat(table.player1);
    table.dice(5, 6);
    const message = await api.attack({ actor: maud, weapon: "Longsword", targets: [goblins[0]] });
    await message.update({ system: { people: [], changes: [], action: "{" } });
    await seat(table.gm).api.undo({ message: message.id });
    expect(woundsOf(seat(table.gm).goblin)).toBe(30);
  });
});

eachGeneration("a player who foresees the id of an encounter's card", (generation) => {
  const idOf = (combat, kind, step) => `${combat.id.slice(0, 11)}${kind}000${step}`;
  const SQUATS = {
    "a message": ({ player1 }, _id) => player1.ChatMessage.create({ _id, content: "Hello" }, { keepId: true }),
    "an action": (table, id) =>
      begin(
        table,
        { procedure: "irontithe.act", actors: [seat(table.gm).maud.uuid], options: { action: "sprint" } },
        { id },
      ),
    "a receipt": ({ player1 }, id) => {
      const { maud } = seat(player1);
      const entry = { id, at: 1, postings: [{ group: "pools", key: "ap", delta: 0, kind: "upkeep" }] };
      const history = { e99: JSON.parse(maud.system.history.base).tag + JSON.stringify(entry), revision: "edited" };
      return maud.update({ system: { history } });
    },
    "a claim to have forgotten it": ({ player1 }) => {
      const { maud } = seat(player1);
      const base = JSON.stringify({ ...JSON.parse(maud.system.history.base), prunedAt: 2 ** 50 });
      return maud.update({ "system.history.base": base });
    },
  };

  it.each(Object.keys(SQUATS))("neither hastens the turn nor stops its ticks with %s", async (squat) => {
    const table = await openSkirmish({ generation, users: ["gm", "gm2", "player1"] });
    const { api, maud, goblins } = seat(table.gm);
    table.dice(9, 2);
    const combat = await api.startEncounter({ party: [maud], adversaries: goblins });
    await api.setCondition({ actor: goblins[0], condition: "Bleeding" });
    await api.setCondition({ actor: maud, condition: "Lesser Poison" });
    await SQUATS[squat](table, idOf(combat, "t", 2));
    await table.gm.leave();
    expect(table.gm2.game.combat.system.acting).toBe("party");
    table.dice(10, 6);
    await table.gm2.game.combat.nextTurn();
    await table.settle();
    const after = seat(table.gm2);
    expect([after.maud.system.stacks.lesserPoison, woundsOf(after.goblin)]).toEqual([0, 24]);
  });

  it("does not win the initiative with a test of their own", async () => {
    const table = await openSkirmish({ generation, users: ["gm", "player1"] });
    const { maud, goblins } = seat(table.gm);
    const combatants = [{ actorId: maud.id }, { tokenId: goblins[0].id, sceneId: goblins[0].parent.id }];
    const combat = await table.gm.Combat.create({ combatants });
    table.dice(9, 2, 9);
    const intent = { procedure: "irontithe.test", actors: [maud.uuid], options: { what: "physique", dv: 2 } };
    await begin(table, intent, { id: idOf(combat, "i", 0) });
    await combat.startCombat();
    expect(combat.system.first).toBe("adversaries");
  });
});
