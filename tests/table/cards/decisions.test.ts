// A card's decision is made from the world as it stood, and its offers end.
import { expect, it } from "vitest";
import { GOBLIN, openSkirmish, seat, woundsOf } from "../../support/skirmish.ts";
import { FOE, HERO, openFight, RULESETS } from "../companions/support.ts";
import { buttonsOf, cardOn, GAVEL, press, stab, swing, target, texts, words } from "./support.ts";

const users = ["gm", "player1"];
const FAVOURS = ["Fortune: reroll", "Luck: add to the roll"];
const kill = (actor) => actor.modifyTokenAttribute("wounds", 0);
const faces = (client, message) => texts(cardOn(client, message).querySelector("[data-line=roll]"), ".face");

async function fight(table) {
  const { api, maud, isolde, goblins } = seat(table.gm);
  table.dice(9, 2);
  return api.startEncounter({ party: [maud, isolde], adversaries: goblins });
}

it.each(["Pass", "Move on"])("takes %s, then a ruling, Undo and Apply, after the attacker is killed", async (way) => {
  const table = await openSkirmish({ users: ["gm"] });
  const { api, isolde, goblin } = seat(table.gm);
  const message = await stab(table, [8, 9]);
  await kill(goblin);
  await press(table.gm, message, way);
  const seen = [woundsOf(isolde)];
  for (const step of [api.overrule, api.undo, api.apply])
    seen.push(await step({ message, ruling: "half" }).then(() => woundsOf(isolde)));
  expect(seen).toEqual([12, 16, 20, 16]);
});

it("halves the first of two blows alone, after the one who struck it is killed", async () => {
  const table = await openSkirmish({ users: ["gm"] });
  const { api, maud, goblins } = seat(table.gm);
  // The second has Advantage, as Maud is outnumbered.
  table.dice(8, 8, 8, 8, 7);
  const message = await api.groupAttack({ actors: goblins.slice(0, 2), targets: [maud] });
  await kill(goblins[0].actor);
  await press(table.gm, message, GAVEL, "Halve");
  expect(woundsOf(maud)).toBe(23 - 4 - 7);
});

it("keeps a hit's dice when its target has since become easier to hit", async () => {
  const table = await openSkirmish({ users: ["gm"] });
  const { api, maud } = seat(table.gm);
  const scent = { moment: "passive", modifiers: [{ stat: "toHit", edge: "advantage", when: "other:bloodied" }] };
  const items = [...GOBLIN.items, { type: "ability", name: "Scent", abilities: [scent] }];
  const redcap = await api.importActor({ ...GOBLIN, name: "Redcap", items });
  const dice = table.dice(7, 6);
  const message = await api.attack({ actor: redcap, weapon: "Knife", targets: [maud] });
  await maud.modifyTokenAttribute("wounds", -10, true);
  await api.overrule({ message, ruling: "half" });
  await api.undo({ message });
  await api.apply({ message });
  await table.settle();
  dice.done();
  expect([faces(table.gm, message), woundsOf(maud)]).toEqual([["7"], 10]);
});

it("keeps a 9 and adds one die when a Prone target is chosen, and keeps the 9 alone for the next", async () => {
  const table = await openSkirmish({ users });
  const { api, goblins } = seat(table.gm);
  await api.setCondition({ actor: goblins[0], condition: "Prone" });
  const message = await swing(table, [9, 6], { targets: [] });
  const dice = table.dice(2);
  target(table.player1, 0);
  await press(table.player1, message, "Choose a target");
  expect([faces(table.gm, message), woundsOf(goblins[0].actor)]).toEqual([["9", "2"], 23]);
  target(table.gm, 1);
  await press(table.gm, message, GAVEL, "Retarget");
  dice.done();
  expect([faces(table.gm, message), goblins.map(({ actor }) => woundsOf(actor))]).toEqual([["9"], [30, 23, 30]]);
});

it.each(RULESETS)(
  "$type: keeps the attacker's dice for a target chosen later, and every die for the GM's Apply",
  async (ruleset) => {
    const table = await openFight(ruleset, { users });
    const rolled = ({ system }) => system.lines.flatMap(({ faces = [] }) => faces.map(({ value }) => value));
    const lowest = (client) => (client.CONFIG.Dice.randomUniform = (sides) => (sides === 2 ? 0.5 : 0.999));
    await table.gm.leave();
    const { id } = await table.done(table.attack(table.player1, HERO, FOE));
    const shown = rolled(table.player1.game.messages.get(id));
    const gm = await table.join("gm");
    for (const client of [gm, table.player1]) lowest(client);
    const card = gm.game.messages.get(id);
    if (card.system.status === "held") await table.done(gm.game.system.api.apply({ message: id }));
    await table.finish(card, gm);
    expect([card.system.status, rolled(card).slice(0, shown.length)]).toEqual(["applied", shown]);

    const first = (message) => message.system.lines.find(({ type }) => type === "roll").faces;
    const before = first(card);
    gm.game.scenes.active.tokens.getName(ruleset.names[2]).object.setTarget(true, { releaseOthers: true });
    await press(gm, card, GAVEL, "Retarget");
    await table.finish(card, gm);
    expect([card.system.targets, first(card)]).toEqual([[table.seat(gm).actors[2].uuid], before]);
  },
);

it.each(RULESETS)("$type: lets the GM overrule by macro, whatever has befallen the attacker", async (ruleset) => {
  const table = await openFight(ruleset, { users: ["gm"] });
  const [hero, foe] = table.seat(table.gm).actors;
  const whole = JSON.stringify(foe.system.state());
  const message = await table.finish(table.attack(table.gm, HERO, FOE));
  await table.done(hero.modifyTokenAttribute(ruleset.pool, 0));
  await table.finish(table.gm.game.system.api.overrule({ message, ruling: "failure" }));
  expect([message.system.outcome, ruleset.harm(foe)]).toEqual(["failure", 0]);
  expect(JSON.parse(whole).stacks).toEqual(foe.system.state().stacks);
});

it("overrules by macro for a GM alone, and asks which of several targets", async () => {
  const table = await openSkirmish({ users });
  const { api, maud, goblins } = seat(table.gm);
  const message = await api.affect({ targets: goblins.slice(0, 2), damage: "10" });
  await expect(api.overrule({ message, ruling: "half" })).rejects.toThrow("several targets");
  await expect(api.overrule({ message, ruling: "thrice" })).rejects.toThrow("thrice");
  await expect(api.overrule({ message, ruling: "half", target: maud })).rejects.toThrow("nothing that this ruling");
  await expect(seat(table.player1).api.overrule({ message: message.id, ruling: "none" })).rejects.toThrow("Only a GM");
  for (let again = 0; again < 2; again++)
    expect(await api.overrule({ message, ruling: "double", target: goblins[1] })).toBe(message);
  expect(goblins.map(({ actor }) => woundsOf(actor))).toEqual([22, 14, 30]);
});

it("offers Fortune until the roller's next action, or in an encounter until their turn ends", async () => {
  const table = await openSkirmish({ users });
  const offered = (message) => buttonsOf(cardOn(table.player1, message));
  const miss = await swing(table, [2]);
  await stab(table, [1]);
  expect(offered(miss)).toEqual(FAVOURS);
  const stale = cardOn(table.player1, miss).querySelector("[data-value=fortune]").cloneNode(true);
  await swing(table, [2]);
  expect(offered(miss)).toEqual([]);
  cardOn(table.player1, miss).append(stale);
  await press(table.player1, miss, "Fortune");
  expect([words(table.player1.document.querySelector("#notifications")), miss.system.outcome]).toEqual([
    expect.stringContaining("That offer has ended"),
    "failure",
  ]);

  const combat = await fight(table);
  const first = await swing(table, [2]);
  await swing(table, [2]);
  expect(offered(first)).toEqual(FAVOURS);
  for (let turn = 0; turn < 2; turn++) {
    await combat.nextTurn();
    await table.settle();
    expect(offered(first)).toEqual([]);
  }
});

it("ends Two Kingdoms' Fortune in the same way", async () => {
  const table = await openFight(RULESETS[1], { users: ["gm"] });
  const cards = [];
  for (let count = 0; count < 2; count++) cards.push(await table.finish(table.attack(table.gm, HERO, FOE)));
  const hero = table.seat(table.gm).actors[HERO].uuid;
  for (const card of cards) await press(table.gm, card, GAVEL);
  const fortunes = (card) =>
    cardOn(table.gm, card).querySelectorAll(`[data-value=fortune][data-key*="${hero}|"]`).length;
  expect(cards.map(fortunes)).toEqual([0, 1]);
});

it("rerolls the worst die of a tick, until the end of the turn that it began", async () => {
  const table = await openSkirmish({ users });
  const { api, maud } = seat(table.gm);
  const combat = await fight(table);
  await combat.nextTurn();
  await api.setCondition({ actor: maud, condition: "Bleeding", stacks: 2 });
  table.dice(2, 9, 1);
  await combat.nextTurn();
  await table.settle();
  await press(table.player1, table.gm.game.messages.contents.at(-1), "Fortune");
  expect(woundsOf(maud)).toBe(23 - 2 - 1);
});

it("shows no reaction that would be refused, and says what a queued card waits for", async () => {
  const table = await openSkirmish({ users: ["gm", "player2"] });
  const { api, isolde } = seat(table.gm);
  const [first, second] = [await stab(table, [8, 8]), await stab(table, [8])];
  expect(words(cardOn(table.player2, second))).toContain("Waits until Knife has been answered for Isolde.");
  const seen = [];
  for (const stacks of [1, 0]) {
    await api.setCondition({ actor: isolde, condition: "Prone", stacks });
    await table.settle();
    seen.push(buttonsOf(cardOn(table.player2, first)));
    if (stacks)
      await expect(api.react({ message: first, actor: isolde, reaction: "Dodge" })).rejects.toThrow("by Isolde");
  }
  expect(seen).toEqual([["Pass"], ["Dodge", "Pass"]]);
});

it("lets two who hurt their attacker each answer once, in play, odds and forecast", async () => {
  const table = await openSkirmish({ users: ["gm"] });
  const { api } = seat(table.gm);
  const thorns = { moment: "damaged", target: "other", results: [{ do: "wounds", value: "1" }] };
  const items = [GOBLIN.items[0], { type: "ability", name: "Thorns", abilities: [thorns] }];
  const [one, other] = await Promise.all([1, 2].map(() => api.importActor({ ...GOBLIN, items })));
  const attack = { actor: one, weapon: "Knife", targets: [other] };
  table.dice(8, 5);
  const message = await api.attack(attack);
  for (let offer; (offer = message.system.offers[0]);)
    await api.react({ message, actor: offer.who, reaction: "Thorns" });
  expect([one, other].map(woundsOf)).toEqual([29, 30 - 3 - 1]);
  expect((await api.odds({ ...attack, action: "attack" })).chance).toBeCloseTo(0.5);
  await expect(api.forecast({ party: [one], adversaries: [other], fights: 20 })).resolves.toBeDefined();
});
