import { expect, it } from "vitest";
import { LISTED } from "../../../src/companions/six-attributes/rules/abilities.ts";
import { normaliseName } from "../../../src/table/engine/input.ts";
import { openSheet } from "../../irontithe/sheets/actor/support.ts";
import { cardOn, openCompanion } from "../../support/companions.ts";
import { eachGeneration } from "../../support/table.ts";
import { CAST } from "./support.ts";

eachGeneration("Six Attributes", (generation) => {
  it("applies a player's hit, keeps the foe's armour secret, and undoes it", async () => {
    const table = await openCompanion({ ...CAST, generation, users: ["gm", "player1"] });
    const {
      api,
      actors: [ysolt, , bandit],
    } = table.seat(table.player1);
    await table.seat(table.gm).actors[2].update({ system: { armour: 2 } });
    const dice = table.dice([1, 1, 1, 1, 1], [2, 2], [2, 3, 6]);
    const card = await api.attack({ actor: ysolt, weapon: "Hunting Bow", targets: [bandit] });
    await table.settle();
    dice.done();
    expect(bandit.system.health.value).toBe(3);
    expect([table.gm, table.player1].map((client) => cardOn(client, card).textContent.includes("Armour"))).toEqual([
      true,
      false,
    ]);
    await table.gm.game.system.api.undo({ message: card.id });
    await table.settle();
    expect(bandit.system.health.value).toBe(12);
  });

  it("asks the GM for the degree of Tactics, and then the ally's owner", async () => {
    const table = await openCompanion({ ...CAST, generation });
    const {
      api,
      actors: [ysolt, odo],
    } = table.seat(table.player2);
    const react = (client, actor, reaction) =>
      client.game.system.api.react({ message: card.id, actor: actor.uuid, reaction });
    await expect(api.tactics({ actor: odo, degree: "overwhelming" })).rejects.toThrow("Only a GM");
    table.dice(5, 4, 2, 1);
    const card = await api.tactics({ actor: odo, targets: [ysolt], difficulty: 12 });
    await table.settle();
    expect(cardOn(table.player2, card).textContent).toContain("Waiting for the GM");
    await expect(react(table.player2, odo, "slight")).rejects.toThrow("Only a GM");
    const dice = table.dice(4, 3);
    await react(table.gm, odo, "slight");
    await table.settle();
    await react(table.player1, ysolt, "Accept");
    await table.settle();
    dice.done();
    expect([odo, ysolt].map(({ system }) => system.stacks.directed)).toEqual([5, 5]);
    table.dice(2, 2, 5);
    const roll = await table.seat(table.player1).api.roll({ actor: ysolt.uuid, ability: "Will" });
    await table.settle();
    expect([roll.rolls[0].total, roll.rolls[0].constructor.name, ysolt.system.stacks.directed]).toEqual([
      13,
      "CodeRoll",
      4,
    ]);
  });

  it("carries Focus across turns", async () => {
    const table = await openCompanion({ ...CAST, generation, users: ["gm"] });
    const {
      api,
      actors: [ysolt, , bandit],
    } = table.seat(table.gm);
    table.dice([6, 6, 6], [1, 1]);
    const combat = await api.startEncounter({ actors: [ysolt, bandit] });
    await api.focus({ actor: ysolt, action: "Bow" });
    await combat.nextTurn();
    await expect(api.roll({ actor: ysolt, ability: "Agility" })).rejects.toThrow("focusing");
    await combat.nextTurn();
    expect((await api.roll({ actor: ysolt, ability: "Bow" })).rolls[0].formula).toBe("6d6");
    await combat.nextRound();
    expect((await api.roll({ actor: ysolt, ability: "Bow" })).rolls[0].formula).toBe("5d6");
  });

  it("rolls feats that are known, and unlisted abilities as something else", async () => {
    const table = await openCompanion({ ...CAST, generation, users: ["gm"] });
    const {
      api,
      actors: [ysolt, odo],
    } = table.seat(table.gm);
    const formulaOf = async (fields) => (await api.roll(fields)).rolls[0].formula;
    expect(await formulaOf({ actor: odo, feat: "Hear the Dead" })).toBe("3d6 + 2");
    expect(await formulaOf({ actor: odo, ability: "Scholar: Music" })).toBe("5d6");
    expect(await formulaOf({ actor: ysolt, ability: "Juggling", using: "Throwing" })).toBe("3d6 + 2");
    await expect(api.roll({ actor: ysolt, feat: "Hear the Dead", using: "Will" })).rejects.toThrow("does not know");
    await expect(api.roll({ actor: ysolt, ability: "Bow", actions: 0 })).rejects.toThrow("from 1 to 20");
    const pack = await table.gm.game.packs.get("irontithe.six-attributes").getDocuments();
    const shipped = pack
      .filter(({ type }) => type === "sixAbility")
      .map(({ system }) => `${normaliseName(system.slug)} ${system.attribute}`);
    expect(shipped.toSorted()).toEqual(LISTED.map(({ key, attribute }) => `${normaliseName(key)} ${attribute}`).sort());
  });

  it("gives exact odds to those who may know them, and defends as the weapon says", async () => {
    const table = await openCompanion({ ...CAST, generation, users: ["gm", "player1"] });
    const oddsOn = async (client, fields) => {
      const { api, actors } = table.seat(client);
      void api.prompt({ actor: actors[0], ...fields(actors) });
      await table.settle();
      const dialog = client.document.querySelector(".roll-dialog");
      const odds = dialog.textContent.match(/\d+% to \w+/g);
      dialog.querySelector("[data-action=close]").click();
      await table.settle();
      return odds;
    };
    // 3d6 reaches 11 half the time, and 2d6+1 ties or beats another 2d6+1 in 721 falls of 1,296.
    expect(await oddsOn(table.player1, () => ({ kind: "roll", what: "will", difficulty: 11 }))).toEqual([
      "50% to succeed",
    ]);
    const { actors } = table.seat(table.gm);
    await actors[0].update({ system: { attributes: { dexterity: "2D+1" } } });
    const punch = (cast) => ({ kind: "attack", targets: [cast[2]] });
    expect([await oddsOn(table.gm, punch), await oddsOn(table.player1, punch)]).toEqual([["56% to hit"], null]);

    await actors[0].items.getName("Dagger").update({ system: { defence: "clarity" } });
    await table.settle();
    const seat = table.seat(table.player1);
    const card = await seat.api.attack({ actor: seat.actors[0], weapon: "Dagger", targets: [seat.actors[2]] });
    await table.settle();
    expect(cardOn(table.gm, card).textContent).toContain("Clarity");
  });

  it("keeps actions to those who are up and have the turn [87], and feats to those who know them [6]", async () => {
    const table = await openCompanion({ ...CAST, generation, users: ["gm"] });
    const {
      api,
      actors: [ysolt, , bandit],
    } = table.seat(table.gm);
    await expect(api.roll({ actor: ysolt, ability: "hear the dead", using: "Will" })).rejects.toThrow("does not know");
    table.dice([6, 6, 6], [1, 1]);
    const combat = await api.startEncounter({ actors: [ysolt, bandit] });
    for (const call of ["focus", "attack", "tactics", "roll"])
      await expect(api[call]({ actor: bandit, action: "Bow", ability: "Bow" })).rejects.toThrow(
        "not Road Bandit’s turn",
      );
    await expect(api.roll({ actor: bandit, ability: "Search", free: true })).resolves.toBeDefined();
    await combat.combatant.update({ defeated: true });
    await expect(api.attack({ actor: ysolt })).rejects.toThrow("is down");
  });

  it.each(["", "scholar"])("keeps specialties and weapons with an ability that is renamed (slug %j)", async (slug) => {
    const table = await openCompanion({ ...CAST, generation, users: ["gm"] });
    const {
      api,
      actors: [actor],
    } = table.seat(table.gm);
    const [ability] = await actor.createEmbeddedDocuments("Item", [
      { name: "Lore", type: "sixAbility", system: { slug, increase: "4D" } },
      { name: "Runes", type: "sixAbility", system: { under: "Lore", increase: "1D" } },
      { name: "Tome", type: "sixWeapon", system: { ability: "Lore" } },
    ]);
    await actor.update({ "system.attributes.knowledge": "2D" });
    await ability.update({ name: "Old Lore" });
    const cards = [await api.roll({ actor, ability: "Runes" }), await api.attack({ actor, weapon: "Tome" })];
    expect(cards.map(({ rolls }) => rolls[0].formula)).toEqual(["7d6", "6d6"]);
  });

  it("takes a dropped ability once", async () => {
    const table = await openCompanion({ ...CAST, generation, users: ["gm"] });
    const [, odo] = table.seat(table.gm).actors;
    const pack = await table.gm.game.packs.get("irontithe.six-attributes").getDocuments();
    const bow = pack.find(({ name }) => name === "Bow");
    const sheet = await odo.sheet.render({ force: true });
    for (const item of [bow, bow]) await sheet._onDropItem({}, item);
    expect(odo.items.filter(({ name }) => name === "Bow")).toHaveLength(1);
  });
});

it("takes typed costs from typed points, and lets them be overspent", async () => {
  const items = [
    { name: "Juggling", type: "sixAbility", system: { cost: 3 } },
    { name: "Far Sight", type: "sixFeat", system: { cost: 5 } },
  ];
  const made = [{ name: "Wren", type: "sixAttributes", system: {}, items }];
  const table = await openCompanion({ ...CAST, names: ["Wren"], made, users: ["gm", "player1"] });
  const [actor] = table.seat(table.player1).actors;
  const sheet = await openSheet(table, table.player1, actor);
  const left = () => sheet.text('[data-stat="points"] b');
  await sheet.edit();
  await sheet.enter('[name="system.points"]', "20");
  await sheet.enter('[name="system.attributeCost"]', "4");
  expect(left()).toBe("8");
  await actor.items.getName("Far Sight").update({ "system.cost": 15 });
  await table.settle();
  expect(left()).toBe("-2");
});

it("refuses as an unlisted ability a feat that is only in a GM's own compendium [6]", async () => {
  const table = await openCompanion({ ...CAST, users: ["gm", "player1"] });
  const { api, actors } = table.seat(table.player1);
  const roll = () => api.roll({ actor: actors[0], ability: "far sight", using: "Will" });
  await expect(roll()).resolves.toBeDefined();
  const { CompendiumCollection } = table.gm.foundry.documents.collections;
  const pack = await CompendiumCollection.createCompendium({ type: "Item", label: "Mine" });
  await table.gm.Item.create({ name: "Far Sight", type: "sixFeat" }, { pack: pack.collection });
  await table.settle();
  await expect(roll()).rejects.toThrow("does not know the feat");
});
