import { expect, it } from "vitest";
import { ACTION_SPECS } from "../../../src/companions/enhancements/rules/actions.ts";
import { cardOn, openCompanion } from "../../support/companions.ts";
import { eachGeneration } from "../../support/table.ts";
import { CAST } from "./support.ts";

const stateOf = (actor) => JSON.stringify(actor.system.state());
const tc = (actor) => actor.system.state().counters["encounter:tc"] ?? 0;
const PAIR = { ...CAST, names: ["Tamsin Vale", "Road Reaver"], users: ["gm", "player1"] };

eachGeneration("Enhancements", (generation) => {
  it("offers a renamed copy of an entry beside its original", async () => {
    const table = await openCompanion({ ...PAIR, generation, users: ["gm"] });
    const { game, Actor, Item } = table.gm;
    const [rage] = await game.packs.get("irontithe.enhancements").getDocuments({ name: "Rage" });
    const fury = await Item.create({ ...game.items.fromCompendium(rage), name: "Fury" });
    for (const entries of [
      ["Rage", "Fury"],
      [fury, rage],
    ]) {
      const actor = await Actor.create({ name: "Pell", type: "enhancements" });
      for (const entry of entries) await table.seat(table.gm).api.buy({ actor, entry, override: true });
      expect(actor.items.map(({ name, system }) => `${name} ${system.rank}`).sort()).toEqual(["Fury 1", "Rage 1"]);
    }
  });

  it("lets a foe's initiative be jinxed, even once it has given them the first turn [550]", async () => {
    const table = await openCompanion({ ...PAIR, generation });
    const {
      api,
      actors: [tamsin, reaver],
    } = table.seat(table.gm);
    await api.buy({ actor: tamsin, entry: "Jinx", override: true });
    const dice = table.dice(8, 4, 10);
    const combat = await api.startEncounter({ actors: [tamsin, reaver] });
    await table.settle();
    const buttons = [...table.player1.document.querySelectorAll("#chat button")];
    buttons.find(({ textContent }) => textContent.includes("Jinx")).click();
    await table.settle();
    dice.done();
    await combat.nextTurn();
    await table.settle();
    expect([tc(tamsin), tc(reaver), combat.combatant.name]).toEqual([7, 10, "Tamsin Vale"]);
  });

  it("runs a fight by ticks, offers reactions to their owner, and undoes it exactly", async () => {
    const table = await openCompanion({ ...PAIR, generation });
    const { gm, player1, settle } = table;
    const {
      api,
      actors: [tamsin, reaver],
    } = table.seat(gm);
    table.dice(8, 4);
    const combat = await api.startEncounter({ actors: [tamsin, reaver] });
    expect([tc(tamsin), tc(reaver), combat.combatant.name]).toEqual([7, 4, "Road Reaver"]);
    await api.use({ actor: reaver, entry: "Rage" });
    const before = [tamsin, reaver].map(stateOf);

    const dice = table.dice(2, 12, 5, 3);
    const card = await api.attack({ actor: reaver, weapon: "Greataxe", targets: [tamsin], on: ["Power Attack"] });
    await settle();
    expect(cardOn(player1, card).textContent).toContain("Counterattack");
    await player1.game.system.api.react({ message: card.id, actor: tamsin.uuid, reaction: "Counterattack" });
    await settle();
    dice.done();
    expect([reaver.system.hp.value, reaver.system.fatigue.value, tamsin.system.fatigue.value, tc(reaver)]).toEqual([
      13, 3, 2, 15,
    ]);
    expect(card.rolls[0].constructor.name).toBe("EnhancementsRoll");
    expect([gm, player1].map((client) => cardOn(client, card).textContent.includes("Primary 11"))).toEqual([
      true,
      false,
    ]);

    await gm.game.system.api.undo({ message: card.id });
    await settle();
    expect([tamsin, reaver].map(stateOf)).toEqual(before);
    await api.wait({ actor: reaver, ticks: 5 });
    await combat.nextTurn();
    expect(combat.combatant.name).toBe("Tamsin Vale");
    await combat.delete();
    expect([reaver.system.effects.length, tc(reaver)]).toEqual([0, 0]);
  });

  it("offers Counterspell, and lets a heroic die turn a miss", async () => {
    const table = await openCompanion({ ...CAST, generation, names: ["Tamsin Vale", "Oren Ashby", "Barrow Chanter"] });
    const {
      api,
      actors: [tamsin, oren, chanter],
    } = table.seat(table.gm);
    const react = (reaction) =>
      table.player2.game.system.api.react({ message: card.id, actor: oren.uuid, reaction }).then(table.settle);
    const dice = table.dice(10, 9, 5, 5);
    const card = await api.cast({ actor: chanter, spell: "Grave Chill", targets: [tamsin] });
    await table.settle();
    expect(cardOn(table.player2, card).textContent).not.toContain("Grave Chill");
    await react("Counterspell");
    await react("Lantern Touch");
    dice.done();
    expect([card.system.outcome, tamsin.system.hp.value, oren.system.fatigue.value]).toEqual(["failure", 26, 1]);

    await chanter.token.update({ x: 200, y: 300 });
    table.dice(6, 2, 3);
    const miss = await table.seat(table.player1).api.attack({ actor: tamsin.uuid, targets: [chanter.token.uuid] });
    await table.settle();
    [...cardOn(table.player1, miss).querySelectorAll("button")]
      .find(({ textContent }) => textContent.includes("Heroic Deeds +d4"))
      .click();
    await table.settle();
    expect([chanter.system.hp.value, tamsin.system.state().counters["day:heroic"]]).toEqual([13, 1]);
  });

  it("buys ranks in order, with AP and prerequisites, and sells them back", async () => {
    const table = await openCompanion({ ...PAIR, generation });
    const made = await table.gm.Actor.create({
      name: "Pell",
      type: "enhancements",
      ownership: { default: 3 },
      system: { ap: 100, attributes: { accuracy: 3 } },
    });
    await table.settle();
    const [{ api }, actor] = [table.seat(table.player1), table.player1.game.actors.get(made.id)];
    const buy = (entry, more) => api.buy({ actor, entry, ...more });
    for (let rank = 0; rank < 3; rank++) await buy("Bleeding Strike");
    await expect(buy("Bleeding Strike")).rejects.toThrow("Bleeding Strike 4 needs Accuracy 4.");
    await expect(buy("Bleeding Strike", { override: true })).rejects.toThrow("Only a GM");
    await expect(buy("Vengeance")).rejects.toThrow("costs 35 AP, and Pell has 30.");
    await expect(buy("Weapon Training", { subject: "Axe" })).rejects.toThrow("Proficient");
    await expect(buy("Language")).rejects.toThrow("subject");
    for (const subject of ["Orcish", "Elvish", "orcish"]) await buy("Language", { subject });
    await api.refund({ actor, entry: "Bleeding Strike" });
    await table.settle();
    await table.seat(table.gm).api.buy({ actor: made, entry: "Rage", override: true });
    expect(made.items.contents.map(({ name, system }) => `${name} ${system.subject}${system.rank}`)).toEqual([
      "Bleeding Strike 2",
      "Language Orcish2",
      "Language Elvish1",
      "Rage 1",
    ]);
  });

  it("gives a familiar half its master's HP, and the master's AP to spend", async () => {
    const table = await openCompanion({ ...PAIR, generation, users: ["gm"] });
    const {
      api,
      actors: [master],
    } = table.seat(table.gm);
    const actor = await table.gm.Actor.create({ name: "Soot", type: "enhancements", system: { master: master.uuid } });
    expect(actor.system.hp).toMatchObject({ value: 13, max: 13 });
    await expect(api.buy({ actor, entry: "Hold Breath" })).rejects.toThrow("Advanced Familiar");
    await api.buy({ actor: master, entry: "Advanced Familiar", override: true });
    await api.buy({ actor, entry: "Hold Breath" });
    await expect(api.buy({ actor, entry: "Hold Breath" })).rejects.toThrow("one above");
    await expect(api.buy({ actor: master, entry: "Brace" })).rejects.toThrow("has 6");
  });

  it("readies a spell in an encounter, and releases it on the caster's next turn", async () => {
    const table = await openCompanion({ ...PAIR, generation, names: ["Oren Ashby", "Road Reaver"], users: ["gm"] });
    const {
      api,
      actors: [oren, reaver],
    } = table.seat(table.gm);
    await table.gm.game.settings.set("irontithe", "enhancementsSpeeds", { fast: "1d4" });
    const dice = table.dice(1, 10, 5, 4, 12, 2, 3);
    const combat = await api.startEncounter({ actors: [oren, reaver] });
    const cast = () => api.cast({ actor: oren, spell: "Cinder Dart", targets: [reaver] });
    await cast();
    await expect(cast()).rejects.toThrow("not ready until TC 5");
    await combat.nextTurn();
    await cast();
    dice.done();
    expect([reaver.system.hp.value, oren.system.fatigue.value, oren.system.effects.length]).toEqual([15, 2, 0]);
    await reaver.modifyTokenAttribute("hp", -18, true, true);
    expect([reaver.system.state().counters.below, reaver.system.conditions.dying]).toEqual([3, 1]);
  });

  it("lets fatigue pass its limit, rolls appraisals blind, and refuses bad calls and strangers", async () => {
    const table = await openCompanion({ ...PAIR, generation });
    const {
      api,
      actors: [actor],
    } = table.seat(table.player1);
    await actor.modifyTokenAttribute("fatigue", 20, true, true);
    const card = await api.appraise({ actor, value: 50 });
    await table.settle();
    expect([actor.system.fatigue.value, actor.system.fatigue.max, card.blind]).toEqual([20, 14, true]);
    await expect(api.attack({ actor, weapon: "Flail" })).rejects.toThrow("no weapon called “Flail”");
    await expect(api.attack({ actor, weapon: "Shortbow" })).rejects.toThrow("in hand");
    await expect(api.climb({ actor, dc: "steep" })).rejects.toThrow("whole number");
    await expect(api.climb({ actor, height: 5 })).rejects.toThrow("no field called “height”");
    const stranger = await table.gm.Actor.create({ name: "Maud", type: "character" });
    await table.settle();
    await expect(api.attack({ actor, targets: [stranger.uuid] })).rejects.toThrow("different rulesets");
  });

  it("draws every page of every ready actor with no missing words, even when switched off", async () => {
    const names = [...CAST.names, "Alley Knife"];
    const table = await openCompanion({ ...CAST, names, generation, users: ["gm"] });
    const { game } = table.gm;
    await game.settings.set("irontithe", "enhancements", false);
    expect(game.packs.filter(({ collection, visible }) => collection.includes("enhancements") && visible)).toEqual([]);
    for (const [place, { sheet }] of table.seat(table.gm).actors.entries()) {
      sheet.editing = place === 0;
      await sheet.render({ force: true });
      for (const tab of place < 2 ? ["actions", "skills", "powers", "gear"] : ["actions"]) {
        sheet.changeTab(tab, "primary");
        await table.settle();
        expect(sheet.element.querySelectorAll(".page.active li").length).toBeGreaterThan(5);
        expect(sheet.element.innerHTML).not.toMatch(/IRONTITHE\.|undefined|NaN/);
      }
    }
  });
});

it("opens a worded dialog, or posts a worded card, for every action and every entry", async () => {
  const table = await openCompanion({ ...PAIR, users: ["gm"] });
  const { game, document, foundry } = table.gm;
  const {
    api,
    actors: [actor, target],
  } = table.seat(table.gm);
  const shipped = await game.packs.get("irontithe.enhancements").getDocuments();
  const fresh = shipped.filter(({ name }) => !actor.items.getName(name)).map((item) => item.toObject());
  await actor.createEmbeddedDocuments(
    "Item",
    fresh.map((data) => ("rank" in data.system ? { ...data, system: { ...data.system, rank: 5 } } : data)),
  );
  const entries = ["Elemental Burst", "Turn Undead", "Brew Potion", "Strength from Weakness", "Slip Past", "Language"];
  const calls = [
    ...Object.keys(ACTION_SPECS)
      .filter((kind) => !["use", "cast"].includes(kind))
      .map((kind) => ({ kind })),
    { kind: "cast", spell: "Cinder Dart" },
    ...entries.map((entry) => ({ kind: "use", entry })),
  ];
  for (const fields of calls) {
    const asked = api.prompt({ actor, targets: [target], ...fields });
    await table.settle();
    expect(document.body.textContent.match(/.{0,40}(IRONTITHE\.\w|\{\w+\}|NaN).{0,40}/g), fields.kind).toBeNull();
    for (const app of foundry.applications.instances.values())
      if (app.element?.matches(".irontithe:has([name=bonus])")) await app.close();
    await asked;
  }
});
