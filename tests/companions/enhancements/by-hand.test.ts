import { expect, it } from "vitest";
import { cardOn, offersOn, openCompanion } from "../../support/companions.ts";
import { eachGeneration } from "../../support/table.ts";
import { CAST } from "./support.ts";

const PAIR = { ...CAST, names: ["Tamsin Vale", "Road Reaver"], users: ["gm", "player1"] };

async function seated(generation) {
  const table = await openCompanion({ ...PAIR, generation });
  const [gm, player] = [table.gm, table.player1].map(table.seat);
  const give = async (actor, entry, ranks = 1) => {
    for (let rank = 0; rank < ranks; rank++) await gm.api.buy({ actor, entry, override: true });
    await table.settle();
  };
  return { table, gm, player, give };
}

eachGeneration("Enhancements, by hand", (generation) => {
  it("offers Quick Stand and Opportunist for a condition, and posts nothing if nobody can react", async () => {
    const { table, gm, player, give } = await seated(generation);
    const [tamsin, reaver] = gm.actors;
    const { messages } = table.gm.game;
    const count = messages.size;
    await gm.api.setCondition({ actor: reaver, condition: "Unsteady" });
    await give(tamsin, "Opportunist");
    await gm.api.setCondition({ actor: reaver, condition: "Unsteady" });
    expect(messages.size).toBe(count);

    await reaver.toggleStatusEffect("prone");
    await table.settle();
    const card = messages.contents.at(-1);
    expect(offersOn(table.player1, card)).toEqual(["opportune", "pass"]);
    table.dice(10, 2);
    await table.player1.game.system.api.react({ message: card.id, actor: tamsin.uuid, reaction: "Opportunist" });
    await table.settle();
    expect([reaver.system.hp.value, tamsin.system.fatigue.value]).toEqual([16, 3]);

    await give(tamsin, "Quick Stand", 3);
    await player.api.setCondition({ actor: player.actors[0], condition: "prone" });
    await table.settle();
    const fall = messages.contents.at(-1);
    cardOn(table.player1, fall).querySelector("[data-value=spring]").click();
    await table.settle();
    expect([tamsin.system.stacks.prone, tamsin.system.fatigue.value]).toEqual([0, 6]);
  });

  it("lets only a GM end a Rage", async () => {
    const { table, gm, player, give } = await seated(generation);
    const [[tamsin], [own]] = [gm.actors, player.actors];
    await give(tamsin, "Rage");
    await player.api.use({ actor: own, entry: "Rage" });
    for (const { sheet } of [own, tamsin]) await sheet.render({ force: true });
    await table.settle();
    const [forPlayer, forGm] = [own, tamsin].map(({ sheet }) => sheet.element.querySelector("[data-action=dismiss]"));
    expect(forPlayer).toBeNull();
    forGm.click();
    await table.settle();
    expect(own.system.effects).toEqual([]);
  });
});

it("waives an impairment from the card, and refuses a misspelt switch", async () => {
  const { table, gm } = await seated(14);
  const [actor, target] = gm.actors;
  await expect(gm.api.attack({ actor, on: ["Powr Attack"] })).rejects.toThrow("called “Powr Attack”");
  table.dice(15, 6);
  const card = await gm.api.attack({ actor, targets: [target], style: "One weapon" });
  await table.settle();
  const impairments = () => target.system.state().counters["impairment:slashing"] ?? 0;
  expect(impairments()).toBe(1);
  cardOn(table.gm, card).querySelector("[data-command=rulings]").click();
  await table.settle();
  cardOn(table.gm, card).querySelector("[data-value=waive]").click();
  await table.settle();
  expect([impairments(), target.system.hp.value]).toEqual([0, 12]);
});

it("shows exact odds in a dialog, but not against a foe's secret numbers", async () => {
  const { table } = await seated(14);
  async function oddsIn(client, fields) {
    const { api, actors } = table.seat(client);
    const asked = api.prompt({ actor: actors[0], targets: [actors[1]], ...fields });
    await table.settle();
    const dialog = [...client.foundry.applications.instances.values()].find(({ element }) =>
      element?.matches(".irontithe:has([name=bonus])"),
    );
    while (dialog.element.matches(".computing")) await table.settle();
    await table.settle();
    const text = dialog.element.textContent;
    await dialog.close();
    await asked;
    return text;
  }
  // +4 against Primary 13 hits on 9 or more, for 1d8 + 2.
  expect(await oddsIn(table.gm, { kind: "attack" })).toMatch(/60%[^]*3\.9/);
  expect(await oddsIn(table.player1, { kind: "attack" })).not.toContain("%");
  // Heal +1, and no penalty, as the patient is someone else.
  expect(await oddsIn(table.gm, { kind: "restoreHp" })).toContain("60%");
  expect(await oddsIn(table.player1, { kind: "climb", dc: 15 })).toContain("60%");

  // Each of the 1,189 sums of 12d100 takes a play. That is too many once the attacker has 300 rules to read.
  const [tamsin] = table.seat(table.gm).actors;
  await tamsin.items.find(({ system }) => system.hand === "main").update({ "system.damage": "12d100" });
  expect(await oddsIn(table.gm, { kind: "attack" })).toContain("60%");
  const rank1 = { cost: 1, rules: ["spirit +1", "vigor +1", "celerity +1"] };
  const entry = (_, place) => ({ type: "enhancementsEntry", name: `Knack ${place}`, system: { rank: 1, rank1 } });
  await tamsin.createEmbeddedDocuments("Item", Array.from({ length: 100 }, entry));
  expect(await oddsIn(table.gm, { kind: "attack" })).not.toContain("%");
});

it("offers no Cleave at a hidden token when an entry makes the attack", async () => {
  const table = await openCompanion({ ...PAIR, names: [...PAIR.names, "Alley Knife"] });
  const [, reaver, knife] = table.seat(table.gm).actors;
  await knife.token.update({ x: 300, y: 300, hidden: true });
  await reaver.update({ "system.hp.value": 1 });
  await table.settle();
  const { api, actors } = table.seat(table.player1);
  table.dice(15, 1);
  const card = await api.use({ actor: actors[0], entry: "Power Attack", targets: [actors[1]] });
  await table.settle();
  expect([reaver.system.hp.value, offersOn(table.player1, card)]).toEqual([0, []]);
  expect(cardOn(table.player1, card).textContent).toContain("At rank 2: +4 damage.");
});

it("charges a familiar's other spending to its master", async () => {
  const { table, gm } = await seated(14);
  const [master] = gm.actors;
  await table.gm.Actor.create({ name: "Soot", type: "enhancements", system: { master: master.uuid, apElsewhere: 20 } });
  await expect(gm.api.buy({ actor: master, entry: "Hold Breath" })).rejects.toThrow("has 4");
});
