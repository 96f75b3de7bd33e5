// Undo and rulings on a card that is no longer the newest.
import { beforeAll, describe, expect, it } from "vitest";
import { openSkirmish, seat, woundsOf } from "../../support/skirmish.ts";
import { eachGeneration } from "../../support/table.ts";
import { sendGift } from "../actions/forging.ts";
import { cardOn, press, words } from "../cards/support.ts";
import { FOE, HERO, openFight, RULESETS } from "../companions/support.ts";

const DRAUGHT = {
  type: "consumable",
  name: "Draught",
  slug: "draught",
  quantity: 2,
  abilities: [{ slug: "drink", healing: "1" }],
};
const ROOT = {
  ...{ type: "spell", name: "Root", discipline: "Wizardry", tn: 2, ap: 1, range: 60, sustained: true, upkeep: 1 },
  results: [{ do: "condition", what: "pinned" }],
};

describe("in IronTithe", () => {
  let table, api, maud, isolde, goblin, goblins;
  beforeAll(async () => {
    table = await openSkirmish({ users: ["gm", "player1"], maud: { items: ["Longsword", DRAUGHT] } });
    ({ api, maud, isolde, goblin, goblins } = seat(table.gm));
  });
  const hit = (amount, target = maud) => api.affect({ targets: [target], damage: String(amount), bypass: "all" });
  const heal = (amount) => api.affect({ targets: [maud], healing: String(amount) });
  const give = (condition, stacks = 1) => api.affect({ targets: [maud], condition, stacks });
  const halve = (message) => api.overrule({ message, ruling: "half" });
  const undo = (message) => api.undo({ message });
  async function start(actor, wounds) {
    await actor.modifyTokenAttribute("wounds", wounds);
    for (const condition of actor.statuses) await api.setCondition({ actor, condition, stacks: 0 });
  }
  async function shown(card) {
    await table.settle();
    return words(cardOn(table.gm, card));
  }

  it("keeps a healing whole when the hit before it is halved", async () => {
    const card = await hit(12);
    await heal(12);
    await halve(card);
    expect(woundsOf(maud)).toBe(23);
  });

  it.each([
    ["untimed", undefined],
    ["longer", 5],
  ])("gives a condition its own timer back when an earlier, %s one is undone", async (_name, turns) => {
    const timers = () => maud.system.effects.flatMap(({ lifts, ends }) => (lifts ? ends : []));
    const prone = (turns) => api.affect({ targets: [maud], condition: "prone", turns });
    const [first, second] = [await prone(turns), await prone(2)];
    expect(timers()).toEqual(turns ? [turns] : []);
    await undo(first);
    expect([maud.statuses.has("prone"), timers()]).toEqual([true, [2]]);
    await undo(second);
    expect([maud.statuses.has("prone"), timers()]).toEqual([false, []]);
  });

  it("undoes a hit, and then the healing that it had made room for", async () => {
    for (const card of [await hit(8), await heal(8)]) await undo(card);
    expect(woundsOf(maud)).toBe(23);
  });

  it("leaves one who has since healed and rested whole, and takes the Collapse off the halved card", async () => {
    const card = await hit(40);
    expect(await shown(card)).toMatch(/Unconscious/);
    await heal(5);
    while (woundsOf(maud) < 23) await api.rest({ kind: "long", actors: [maud] });
    await halve(card);
    expect([woundsOf(maud), await shown(card)]).toEqual([23, expect.not.stringMatching(/Unconscious/)]);
  });

  it("moves a defeat to the card that now causes it", async () => {
    await goblin.modifyTokenAttribute("wounds", 10);
    const [first, second] = [await hit(8, goblin), await hit(7, goblin)];
    const defeats = async () => [
      woundsOf(goblin),
      /defeated/i.test(await shown(first)),
      /defeated/i.test(await shown(second)),
    ];
    await undo(first);
    expect(await defeats()).toEqual([3, false, false]);
    await api.apply({ message: first });
    await halve(first);
    expect(await defeats()).toEqual([0, false, true]);
    await api.overrule({ message: first, ruling: "double" });
    expect(await defeats()).toEqual([0, true, false]);
    await undo(first);
    await undo(second);
    expect(await defeats()).toEqual([10, false, false]);
  });

  it.each(["Prone", "Stunned"])("keeps %s when the first of two cards that gave it is undone", async (condition) => {
    await start(maud, 23);
    const first = await give(condition);
    await give(condition);
    await undo(first);
    expect(maud.system.conditions[condition.toLowerCase()]).toBe(1);
  });

  it("keeps a new Bleeding when an earlier one, since cured, is undone", async () => {
    const first = await give("Bleeding", 2);
    await api.setCondition({ actor: maud, condition: "Bleeding", stacks: 0 });
    await give("Bleeding");
    await undo(first);
    expect(maud.system.conditions.bleeding).toBe(1);
  });

  it("gives a draught back after the other has been given away", async () => {
    await start(maud, 23);
    const held = (actor) => actor.items.getName("Draught")?.system.quantity;
    const drink = await api.act({ actor: maud, action: "draught.drink", targets: [maud] });
    const gift = { to: isolde.uuid, item: maud.items.getName("Draught").id };
    await sendGift(table, maud, gift);
    expect([held(maud), held(isolde)]).toEqual([undefined, 1]);
    await undo(drink);
    expect([held(maud), held(isolde)]).toEqual([1, 1]);
  });

  it("takes a number that was typed in, or set by a module, as meant whatever is undone before it", async () => {
    const first = await hit(8);
    await maud.modifyTokenAttribute("wounds", -2, true);
    await undo(first);
    expect(woundsOf(maud)).toBe(21);
    const second = await hit(8);
    await maud.update({ "system.wounds.value": 9 });
    await undo(second);
    expect(woundsOf(maud)).toBe(9);
  });

  it("ends a sustained spell on its bearer only while the fold fells its caster", async () => {
    const [bearer, caster] = [goblins[1].actor, isolde];
    const { items } = await api.importActor({ type: "creature", name: "Lender", items: [ROOT] });
    await caster.createEmbeddedDocuments("Item", [items.getName("Root").toObject()]);
    const first = await hit(12, caster);
    table.dice(9, 9, 9);
    await api.cast({ actor: caster, spell: "Root", targets: [bearer], override: true });
    for (const card of table.gm.game.messages)
      for (const { who } of card.system.offers ?? []) await api.react({ message: card, actor: who, reaction: "Pass" });
    const spell = () => [
      caster.system.effects.length,
      bearer.system.conditions.pinned,
      caster.system.conditions.unconscious,
    ];
    expect(spell()).toEqual([1, 1, 0]);
    await caster.modifyTokenAttribute("wounds", -10, true);
    expect(spell()).toEqual([0, 0, 1]);
    await halve(first);
    expect(spell()).toEqual([1, 1, 0]);
    await api.overrule({ message: first, ruling: "double" });
    // She fell before she cast it, so that fall ends nothing.
    expect(spell()).toEqual([1, 1, 1]);
  });

  it("undoes the newest card after any number of edits of a bar, each of which is a small write", async () => {
    const { actor } = goblins[2];
    const card = await hit(7, actor);
    for (let edits = 0; edits < 130; edits++) await actor.modifyTokenAttribute("wounds", edits % 2 ? 1 : -1, true);
    expect(JSON.stringify(table.writes.at(-1).entries).length).toBeLessThan(500);
    await undo(card);
    expect(woundsOf(actor)).toBe(30);
  });

  it("gives a copy, and a token, a history of their own", async () => {
    const base = table.gm.game.actors.getName("Goblin");
    const card = await hit(5, base);
    const copy = await table.gm.Actor.create({ ...base.toObject(), _id: undefined });
    await hit(1, copy);
    await undo(card);
    expect([woundsOf(base), woundsOf(copy)]).toEqual([30, 24]);
  });
});

it("stands her up with 2 Wounds when Luck saves a Parry that had cost 10", async () => {
  const maud = { skills: { Luck: 2 }, items: ["Longsword", "Parry"] };
  const table = await openSkirmish({ users: ["gm", "player1"], maud });
  const { api, goblins, maud: hero } = seat(table.gm);
  await hero.modifyTokenAttribute("wounds", 16);
  table.dice(6, 8, 10);
  const card = await api.attack({ actor: goblins[0], weapon: "Knife", targets: [hero] });
  await api.react({ message: card, actor: hero, reaction: card.system.offers[0].options[0].id });
  expect(woundsOf(hero)).toBe(6);
  await api.affect({ targets: [hero], damage: "14", bypass: "all" });
  expect([woundsOf(hero), hero.statuses.has("unconscious")]).toEqual([0, true]);
  await table.settle();
  await press(table.player1, card, "Luck");
  expect([woundsOf(hero), ...hero.statuses]).toEqual([2]);
});

it("leaves nothing below zero in Enhancements once the blow that caused it no longer does", async () => {
  const table = await openFight({ ...RULESETS[3], tough: { threshold: 200, maxHp: 60 } }, { users: ["gm"] });
  const hero = table.seat(table.gm).actors[HERO];
  await hero.modifyTokenAttribute("hp", hero.system.hp.max);
  const first = await table.finish(table.attack(table.gm, FOE, HERO));
  const { value: left, max } = hero.system.hp;
  await hero.modifyTokenAttribute("hp", -left - 1, true);
  expect(hero.system.state().counters.below).toBe(1);
  await table.gm.game.system.api.undo({ message: first });
  expect([hero.system.hp.value, hero.system.state().counters.below]).toEqual([max - left - 1, undefined]);
});

eachGeneration("a card that changes many actors", (generation) => {
  it("is written in one request on V14, and one for the world's actors on V13", async () => {
    const table = await openSkirmish({ generation, users: ["gm"] });
    const { api, maud, isolde, goblins } = seat(table.gm);
    const [Actor, requests] = [table.gm.CONFIG.Actor.documentClass, []];
    const { updateDocuments } = Actor;
    Actor.updateDocuments = (updates, options) =>
      requests.push(updates.length) && updateDocuments.call(Actor, updates, options);
    await api.rest({ kind: "short", actors: [maud, isolde, ...goblins] });
    expect(requests).toEqual(generation === 14 ? [] : [2, 1, 1, 1]);
    expect(goblins.map(({ actor }) => actor.system.state().counters["clock:encounter"])).toEqual([1, 1, 1]);
  });
});

it("refuses to undo a card that its target has folded away", async () => {
  const table = await openSkirmish({ users: ["gm"] });
  const { api, goblin } = seat(table.gm);
  const cards = [];
  for (let made = 0; made < 121; made++) cards.push(await api.affect({ targets: [goblin], condition: "Bleeding" }));
  await expect(api.undo({ message: cards[0] })).rejects.toThrow("too old");
  await api.undo({ message: cards.at(-100) });
  expect(goblin.system.conditions.bleeding).toBe(120);
});

it("names the pool or the ability that can no longer be paid when an undone card is applied again", async () => {
  const horn = { type: "consumable", name: "War Horn", slug: "war-horn", quantity: 5 };
  const abilities = [{ slug: "blow", name: "Blow", healing: "1", ap: 0, uses: 1, per: "rest" }];
  const table = await openSkirmish({ users: ["gm"], maud: { items: ["Longsword", { ...horn, abilities }] } });
  const { api, maud, goblin } = seat(table.gm);
  table.gm.CONFIG.Dice.randomUniform = () => 0.85;
  const blow = () => api.act({ actor: maud, action: "War Horn" });
  const blown = await blow();
  await api.undo({ message: blown });
  await blow();
  await expect(api.apply({ message: blown })).rejects.toThrow(/has no use of War Horn left/);

  table.dice(9, 2);
  await api.startEncounter({ party: [maud], adversaries: [goblin] });
  table.gm.CONFIG.Dice.randomUniform = () => 0.85;
  const attack = () => api.attack({ actor: maud, weapon: "Longsword", targets: [goblin], bonus: -9 });
  await maud.modifyTokenAttribute("ap", 2);
  const miss = await attack();
  await api.undo({ message: miss });
  while (maud.system.ap.value > 0) await attack();
  await expect(api.apply({ message: miss })).rejects.toThrow(/can no longer pay the AP for that/);
});

it("undoes a healing to full after the maximum has been raised", async () => {
  const { api, maud } = seat((await openSkirmish({ users: ["gm"] })).gm);
  const hit = await api.affect({ targets: [maud], damage: "8", bypass: "all" });
  const healing = await api.affect({ targets: [maud], healing: "8" });
  await maud.update({ "system.characteristics.physique": maud._source.system.characteristics.physique + 1 });
  const { max } = maud.system.wounds;
  expect([max > 23, woundsOf(maud)]).toEqual([true, max]);
  await api.undo({ message: healing });
  expect(woundsOf(maud)).toBe(max - 8);
  await api.undo({ message: hit });
  expect(woundsOf(maud)).toBe(max);
});
