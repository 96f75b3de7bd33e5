// The GM's quick effects in every companion ruleset.
import { describe, expect, it } from "vitest";
import { cardOn } from "../../support/companions.ts";
import { FOE, HERO, openFight, RULESETS } from "./support.ts";

const words = (element) => element?.textContent.replace(/\s+/g, " ").trim();
const iconsOf = (actor) =>
  [...new Set([...actor.temporaryEffects, ...actor.appliedEffects])].map(({ img }) => /([\w-]+)\.svg$/.exec(img)[1]);

const TO_HIT = { weaponMastery: "hit", twoKingdoms: "attack", sixAttributes: "toHit", enhancements: "hit" };

async function openTimers(ruleset) {
  const table = await openFight(ruleset, { users: ["gm", "player1"] });
  const { gm, done } = table;
  const { actors } = table.seat(gm);
  const scene = gm.game.scenes.active;
  const combat = await gm.CONFIG.Combat.documentClass.create({ scene: scene.id, active: true });
  const members = scene.tokens.contents
    .slice(0, 2)
    .map(({ id, actorId }) => ({ tokenId: id, sceneId: scene.id, actorId }));
  await done(combat.createEmbeddedDocuments("Combatant", members));
  await done(combat.startCombat());
  for (const { ui } of table.clients) await done(ui.combat.activate());
  const memberOf = (actor) => combat.combatants.find((one) => one.actor === actor);
  const rowOf = ({ document }, actor) => document.querySelector(`#combat [data-combatant-id="${memberOf(actor).id}"]`);
  const form = () => gm.document.querySelector(".quick-effect");
  const openForm = async (actor) => {
    if (!rowOf(gm, actor).querySelector("[data-action=addEffect]"))
      await done(rowOf(gm, actor).querySelector("[data-action=showTools]").click());
    rowOf(gm, actor).querySelector("[data-action=addEffect]").click();
    await expect.poll(() => form()?.querySelector("[name=key]")).toBeTruthy();
  };
  const submit = async (fields) => {
    const cards = gm.game.messages.size;
    for (const [name, value] of Object.entries(fields)) form().querySelector(`[name=${name}]`).value = value;
    form().querySelector("[data-action=ok]").click();
    await expect.poll(() => gm.game.messages.size > cards && !form()).toBe(true);
    await table.settle();
    return gm.game.messages.contents[cards];
  };
  const isActing = (actor) => combat.system.acting === memberOf(actor).id;
  const next = () => done(combat.nextTurn());
  const passTo = async (actor) => {
    while (!isActing(actor)) await next();
  };
  const give = async (actor, fields) => (await openForm(actor), submit(fields));
  const chips = (client, actor) =>
    [...rowOf(client, actor).querySelectorAll("[data-effect], [data-condition]")].map(words);
  const undo = (message) => done(gm.game.system.api.undo({ message }));
  return Object.assign(table, { actors, combat, form, openForm, submit, give, next, passTo, chips, undo });
}

describe.each(RULESETS)("in $type", (ruleset) => {
  it("a bonus counts down, is named on the cards that it changes, and is undone", async () => {
    const table = await openTimers(ruleset);
    const { gm, player1, actors, give, next, passTo, chips, undo } = table;
    const [hero, foe] = [actors[HERO], actors[FOE]];
    const strike = async () => {
      const card = await table.finish(table.attack(gm, HERO, FOE, { bonus: 0, override: true }));
      const seen = [card.system.lines.find(({ type }) => type === "roll").total, words(cardOn(player1, card))];
      await undo(card);
      return seen;
    };
    await passTo(foe);
    const [[plain], before] = [await strike(), hero.system.state().effects];
    const mistake = await give(hero, { key: TO_HIT[ruleset.type], value: 9, turns: 1 });
    await undo(mistake);
    expect(hero.system.state().effects).toEqual(before);

    const card = await give(hero, { key: TO_HIT[ruleset.type], value: 2, turns: 2, name: "Blessing" });
    expect(words(cardOn(player1, card))).toContain("has Blessing for 2 turns");
    expect([chips(player1, hero), iconsOf(hero)]).toEqual([["Blessing 2 turns"], ["d10", "sands-of-time-2"]]);
    expect(await strike()).toEqual([plain + 2, expect.stringContaining("Blessing")]);
    for (const left of [["Blessing 1 turn"], []]) {
      await passTo(hero);
      expect(chips(player1, hero)).toHaveLength(1);
      await next();
      expect(chips(player1, hero)).toEqual(left);
    }

    await passTo(foe);
    await give(hero, { key: TO_HIT[ruleset.type], value: 3, turns: 1 });
    expect((await strike())[1]).toContain("Timed effect +3");

    const secret = await give(foe, { key: "damage", value: 7, turns: 3 });
    expect([chips(gm, foe), chips(player1, foe)]).toEqual([["+7 Damage 3 turns"], ["An effect 3 turns"]]);
    expect(player1.game.messages.get(secret.id).isContentVisible).toBe(false);
    await table.done(table.combat.delete());
    expect(iconsOf(foe)).toEqual([]);
  });

  it("every condition lasts the turns that it is given, and no longer", async () => {
    const table = await openTimers(ruleset);
    const { actors, combat, give, next, passTo } = table;
    const [hero, foe] = [actors[HERO], actors[FOE]];
    for (const { id: key } of hero.system.definition.statuses.filter(({ derived }) => !derived)) {
      await passTo(foe);
      await give(hero, { key, turns: 2 });
      const [first, round] = [combat.system.step, combat.round];
      while (hero.system.stacks[key] && combat.system.step < first + 30) await next();
      const passed = combat.system.turns.slice(first, -1);
      const own = passed.filter(({ acting }) => combat.combatants.get(acting).actor === hero).length;
      // One who is out has no turns, and loses the two rounds that follow.
      expect(own || combat.round - round - 1, key).toBe(2);
      expect([hero.system.stacks[key], hero.system.effects], key).toEqual([0, []]);
    }
  });
});

it("a condition's timer goes with the condition, and comes and goes with Undo", async () => {
  const table = await openTimers(RULESETS[1]);
  const { gm, actors, give, next, passTo, chips, undo, done } = table;
  const [hero, foe] = [actors[HERO], actors[FOE]];
  await passTo(foe);
  await give(hero, { key: "poisoned", turns: 3 });
  expect(chips(gm, hero)).toEqual(["Poisoned 3 turns"]);
  await done(hero.toggleStatusEffect("poisoned"));
  await done(hero.toggleStatusEffect("poisoned"));
  expect(chips(gm, hero)).toEqual(["Poisoned"]);

  const card = await give(hero, { key: "poisoned", turns: 1 });
  await passTo(hero);
  await next();
  expect(chips(gm, hero)).toEqual([]);
  await undo(card);
  expect(chips(gm, hero)).toEqual(["Poisoned"]);
});

it.each(RULESETS)("in $type a player's bar shows a bonus, and no odds against a foe", async (ruleset) => {
  const { gm, player1, actors, give, passTo, done } = await openTimers(ruleset);
  const [hero, foe] = player1.canvas.tokens.placeables;
  const attack = ({ document }) => words(document.querySelector(".action-bar .pinned .use"));
  await passTo(actors[HERO]);
  hero.control();
  await expect.poll(() => attack(player1), { timeout: 20_000 }).toBeTruthy();
  const plain = attack(player1);
  await give(actors[HERO], { key: TO_HIT[ruleset.type], value: 2, turns: 2 });
  await expect.poll(() => attack(player1)).not.toBe(plain);

  await done(foe.setTarget(true));
  gm.canvas.tokens.placeables[HERO].control();
  gm.canvas.tokens.placeables[FOE].setTarget(true);
  await expect.poll(() => attack(gm) ?? "", { timeout: 20_000 }).toMatch(/\d+% to hit/);
  await done();
  expect(attack(player1)).not.toContain("%");
});

it("Two Kingdoms' tracker tells a state from wounds and not from Breath, and that a disabled side is down", async () => {
  const { player1, actors, combat, done } = await openTimers(RULESETS[1]);
  const foe = actors[FOE];
  const { id } = combat.combatants.find(({ actor }) => actor === foe);
  const shown = (selector) => words(player1.document.querySelector(`#combat ${selector}`));
  const seen = () => [shown(`[data-combatant-id="${id}"] [data-health]`), shown(".down")];
  await done(foe.modifyTokenAttribute("breath", 0));
  expect(seen()).toEqual(["Unhurt", undefined]);
  await done(foe.modifyTokenAttribute("breath", 1));
  await done(foe.toggleStatusEffect("lightWound"));
  expect(seen()).toEqual(["Hurt", undefined]);
  await done(foe.toggleStatusEffect("disabled"));
  expect(seen()).toEqual(["Down", "The adversaries are down"]);
});

it("Enhancements counts down in ticks what lasts until a tick count", async () => {
  const table = await openTimers(RULESETS[3]);
  const { player1, actors, combat, next, chips, done } = table;
  const hero = actors[HERO];
  const tick = () => combat.system.turns.at(-1).tick;
  const end = tick() + 5;
  await done(
    hero.update({
      "system.effects": [{ id: "turned", label: "Turned", until: end + 20 }],
      "system.stacks.stunned": 1,
      "system.counters": [...hero.system.counters, { key: "encounter:wakes", value: end + 1 }],
    }),
  );
  expect(chips(player1, hero)).toEqual(["Stunned 5 ticks", "Turned 25 ticks"]);
  while (tick() < end - 2) await next();
  expect(chips(player1, hero)).toEqual(["Stunned 2 ticks", "Turned 22 ticks"]);
  expect(iconsOf(hero)).toEqual(["knocked-out-stars", "sands-of-time-2", "d10", "sands-of-time-many"]);
  while (tick() < end) await next();
  expect(chips(player1, hero)).toEqual(["Turned 20 ticks"]);
});
