import { describe, expect, it } from "vitest";
import { dialogOf } from "../irontithe/dialogs/support.ts";
import { openSkirmish, seat, woundsOf } from "../support/skirmish.ts";
import { buttonsOf, cardOn, GAVEL, press, stab, swing, words } from "./cards/support.ts";
import { FOE, HERO, loadDice, openFight, RULESETS } from "./companions/support.ts";

const LONG = { timeout: 240_000 };

async function place(table, data, at) {
  const { game } = table.gm;
  const actor = data.getTokenDocument ? data : await game.system.api.importActor(data);
  const draft = await actor.getTokenDocument({ hidden: true, actorLink: false, ...at });
  const [token] = await game.scenes.active.createEmbeddedDocuments("Token", [draft.toObject()]);
  await table.settle();
  return token;
}

async function fromBestiary({ gm: { game, Actor } }, name) {
  const pack = game.packs.get("irontithe.bestiary");
  const entry = await pack.getDocument(pack.index.find((one) => one.name === name)._id);
  return Actor.create(game.actors.fromCompendium(entry));
}

/** All that player1 is shown, hears and rolls of one action. The GM then takes it back. */
async function witness(table, act) {
  const { gm, player1: player } = table;
  const before = player.game.messages.size;
  let rolled = 0;
  const { randomUniform } = player.CONFIG.Dice;
  player.CONFIG.Dice.randomUniform = (...given) => (rolled++, randomUniform(...given));
  const notifications = player.document.querySelector("#notifications");
  notifications.replaceChildren();
  const asked = act();
  await table.settle();
  const dialog = dialogOf(player);
  const asks = dialog && words(dialog.element);
  await dialog?.click("button[type=submit]");
  await dialogOf(player)?.click("[data-action=cancel]");
  await asked;
  await table.settle();
  player.CONFIG.Dice.randomUniform = randomUniform;
  const cards = player.game.messages.contents.slice(before);
  const shown = cards
    .filter(({ visible }) => visible)
    .map((card) => ({
      html: cardOn(player, card).outerHTML.replace(/\s+/g, " "),
      dice: card.rolls.map(({ formula, total }) => [formula, total]),
      ...{ sound: card.sound, flags: JSON.stringify(card.flags), awaits: [...card.system.awaits] },
    }));
  for (const { id } of cards) await gm.game.system.api.undo({ message: id });
  await table.settle();
  return { asks, refusal: words(notifications), rolled, shown };
}

/** Takes each action aimed at nobody and at the foe: first with the lurker absent, then beside or among the targets. */
async function sweep(table, { api, hero, foe, lurk, uses }) {
  for (const client of table.clients) loadDice(client);
  const run = async (lurkers) => {
    const seen = {};
    for (const { kind, what } of uses)
      for (const targets of [[], [foe]]) {
        const aimed = [...lurkers, ...targets];
        const fields = { actor: hero, what, targets: aimed };
        seen[`${kind} ${what} at ${targets.length}`] = await witness(table, () => api.prompt({ kind, ...fields }));
      }
    return seen;
  };
  const without = await run([]);
  expect(Object.values(without).filter(({ shown }) => shown.length > 0).length).toBeGreaterThan(2);
  const { id } = await lurk();
  expect(await run([])).toEqual(without);
  expect(await run([table.player1.game.scenes.active.tokens.get(id)])).toEqual(without);
}

const oneOfEachKind = (listed) => [...new Map([...listed].map(({ use }) => [use.kind, use])).values()];

describe("a player is shown the same with and without a hidden token", () => {
  it("in IronTithe", LONG, async () => {
    const spell = { type: "spell", discipline: "Wizardry", tn: 7, ap: 1, range: 60, damage: "1d10" };
    const items = ["Longsword", { ...spell, name: "Spark" }, { ...spell, name: "Blast", area: 15, resist: "half" }];
    const maud = { skills: { Wizardry: 3, Intimidation: 3 }, items };
    const table = await openSkirmish({ users: ["gm", "player1"], maud });
    const { api, maud: hero, goblins } = seat(table.player1);
    await sweep(table, {
      api,
      ...{ hero, foe: goblins[0] },
      lurk: async () => place(table, await fromBestiary(table, "Ash Priest"), { x: 400, y: 300 }),
      uses: [
        { kind: "attack", what: "Longsword" },
        { kind: "cast", what: "Spark" },
        { kind: "cast", what: "Blast" },
        { kind: "act", what: "Size-Up" },
        { kind: "test", what: "Physique" },
      ],
    });
  });

  it.each(RULESETS)("in $type", LONG, async (ruleset) => {
    const table = await openFight(ruleset, { users: ["gm", "player1"] });
    const { api, actors } = table.seat(table.player1);
    const listed = await table.player1.game.system.api.listActions({ actor: actors[HERO], targets: [actors[FOE]] });
    await sweep(table, {
      api,
      ...{ hero: actors[HERO], foe: actors[FOE] },
      lurk: () => place(table, table.gm.game.actors.getName(ruleset.names[FOE]), { x: 200, y: 300, name: "Lurker" }),
      uses: oneOfEachKind(listed.filter(({ unmet }) => !unmet)),
    });
  });
});

describe("a hidden creature", () => {
  const spark = (table, faces) => {
    const { api, isolde, goblins } = seat(table.player2);
    table.dice(...faces);
    return api.cast({ actor: isolde, spell: "Spark", targets: [goblins[0]] }).finally(table.settle);
  };

  it("is caught by an area, which only the GM is told", async () => {
    const blast = { type: "spell", name: "Blast", discipline: "Wizardry", tn: 7, ap: 1, range: 60, area: 10 };
    const table = await openSkirmish({ isolde: { items: [{ ...blast, damage: "1d10" }] } });
    const lurker = await place(table, table.gm.game.actors.getName("Goblin"), { x: 1500, y: 200, name: "Lurker" });
    const { api, isolde } = seat(table.player2);
    table.dice(6, 7);
    const card = await api.cast({ actor: isolde, spell: "Blast", around: { x: 1550, y: 250 } });
    await table.settle();
    expect(woundsOf(lurker.actor)).toBe(30 - (7 - 2));
    expect(words(cardOn(table.gm, card))).toContain("Lurker");
    expect(words(cardOn(table.player2, card))).not.toMatch(/Lurker|Applied/);
  });

  it("counter-casts only if the GM chooses, and the caster then sees the spell snuffed", async () => {
    const table = await openSkirmish();
    await place(table, await fromBestiary(table, "Ash Priest"), { x: 1000, y: 400 });
    const card = await spark(table, [6, 4]);
    expect([card.system.status, woundsOf(seat(table.gm).goblin)]).toEqual(["applied", 28]);
    table.dice(2, 9);
    await press(table.gm, card, "Counter-Cast");
    expect(woundsOf(seat(table.gm).goblin)).toBe(30);
    expect(words(cardOn(table.player2, card))).toMatch(/snuff/i);
    expect(cardOn(table.player2, card).innerHTML).not.toContain("Priest");
  });

  it("frightens nobody until the GM chooses", async () => {
    const table = await openSkirmish();
    const wraith = await place(table, await fromBestiary(table, "Gallows Wraith"), { x: 400, y: 300 });
    const { api, maud, goblins } = seat(table.gm);
    table.dice(9, 2);
    await api.startEncounter({ party: [maud], adversaries: [goblins[0], wraith] });
    await table.settle();
    const card = table.gm.game.messages.contents.at(-1);
    expect([card.system.status, seat(table.player1).card(card).visible]).toEqual(["applied", false]);
    await press(table.gm, card, buttonsOf(cardOn(table.gm, card))[0]);
    expect(buttonsOf(cardOn(table.player1, card))).toEqual(["Roll"]);
  });

  it("is like any foe outside an encounter: it counter-casts only in sight and range", async () => {
    const table = await openSkirmish();
    const priest = await place(table, await fromBestiary(table, "Ash Priest"), { x: 1000, y: 1900, hidden: false });
    expect((await spark(table, [6, 4])).system.status).toBe("applied");
    await priest.update({ y: 600 });
    const [wall] = await priest.parent.createEmbeddedDocuments("Wall", [{ c: [800, 500, 1300, 500] }]);
    await table.settle();
    expect((await spark(table, [6, 4])).system.status).toBe("applied");
    await wall.delete();
    await table.settle();
    expect((await spark(table, [])).system.status).toBe("waiting");
  });
});

it.each(["private", "blind", "self"])(
  "a GM's %s attack offers the player their reaction, and no more",
  async (visibility) => {
    const table = await openSkirmish();
    const card = await stab(table, [8], { override: true, visibility });
    expect(buttonsOf(cardOn(table.player2, card))).toEqual([expect.stringMatching(/^Dodge/), "Pass"]);
    expect(words(cardOn(table.player2, card))).not.toMatch(/Knife|8/);
    expect(buttonsOf(cardOn(table.player1, card))).toEqual([]);
    table.dice(4);
    await press(table.player2, card, "Pass");
    expect(card.system.status).toBe("applied");
  },
);

it("numbers copies of a creature, placed singly or together", async () => {
  const table = await openSkirmish({ users: ["gm"] });
  const { goblins } = seat(table.gm);
  const copy = async (...tokens) =>
    goblins[0].parent.createEmbeddedDocuments(
      "Token",
      tokens.map((token) => token.toObject()),
    );
  const [second] = await copy(goblins[0]);
  const names = [second, ...(await copy(second, goblins[0]))].map(({ name }) => name);
  expect(names).toEqual(["Goblin (2)", "Goblin (3)", "Goblin (4)"]);
});

it("floats results for those who may see them, and who want them", async () => {
  const table = await openSkirmish();
  await table.player2.game.settings.set("irontithe", "floats", false);
  const floats = async () => {
    await table.wait(1500);
    return [table.gm, table.player1, table.player2].map(({ document }) =>
      [...document.querySelectorAll(".scrolling-text")].map((one) => (one.remove(), one.textContent)),
    );
  };
  await swing(table, [7, 4]);
  expect(await floats()).toEqual([["−5"], ["7 rolled"], []]);
  await swing(table, [2]);
  expect(await floats()).toEqual([["Miss"], ["Miss"], []]);
  const { api, goblins } = seat(table.gm);
  await api.affect({ targets: [goblins[1]], condition: "Prone" });
  expect(await floats()).toEqual([["+ Prone"], ["+ Prone"], []]);
  await swing(table, [7, 4], { visibility: "blind" });
  expect(await floats()).toEqual([["−5"], [], []]);
  await goblins[0].update({ hidden: true });
  await api.affect({ targets: [goblins[0]], condition: "Prone" });
  expect(await floats()).toEqual([["+ Prone"], [], []]);

  const maud = table.gm.game.actors.getName("Maud");
  await maud.modifyTokenAttribute("wounds", -4, true);
  expect(await floats()).toEqual([["−4"], ["−4"], []]);
  await maud.modifyTokenAttribute("wounds", maud.system.wounds.value + 3, false);
  expect(await floats()).toEqual([["+3"], ["+3"], []]);
  // A module or a macro may update the actor itself.
  for (const lost of [1, 2]) {
    await maud.update({ "system.wounds.value": maud.system.wounds.value - lost });
    expect(await floats()).toEqual([[`−${lost}`], [`−${lost}`], []]);
  }
  await goblins[1].actor.modifyTokenAttribute("wounds", -2, true);
  expect(await floats()).toEqual([["−2"], [], []]);
  await goblins[1].actor.toggleStatusEffect("prone");
  expect(await floats()).toEqual([["− Prone"], ["− Prone"], []]);
  await goblins[0].actor.toggleStatusEffect("prone");
  expect(await floats()).toEqual([["− Prone"], [], []]);

  // What follows from a card floats too, and a condition that was already there does not.
  await api.affect({ targets: [maud], condition: "Prone" });
  await floats();
  await api.affect({ targets: [maud], damage: maud.system.wounds.value + 6 });
  expect((await floats())[1]).toEqual([expect.stringMatching(/^−\d+$/), "+ Unconscious"]);
});

it("shows a player their own halving against secret numbers, and not where a spell came from", async () => {
  const description = "<p>Fire.</p><p><em>Starter spell, not from the rulebook.</em></p>";
  const blast = { type: "spell", name: "Blast", discipline: "Wizardry", tn: 2, ap: 1, range: 60, area: 10 };
  const table = await openSkirmish({ isolde: { items: [{ ...blast, description, damage: "1d10", resist: "half" }] } });
  const { api, isolde, goblins } = seat(table.player2);
  table.dice(9, 8);
  const card = await api.cast({ actor: isolde, spell: "Blast", targets: [goblins[0]] });
  await table.settle();
  const slot = card.system.lines.findLast(({ type }) => type === "verdict").slot;
  await press(table.gm, card, GAVEL);
  cardOn(table.gm, card).querySelector(`[data-key="${slot}"]`).click();
  await table.settle();
  expect(words(cardOn(table.player2, card).querySelector("[data-line=amount] .sum"))).toBe("4");
  expect(words(cardOn(table.player2, card).querySelector(".prose"))).toBe("Fire.");
});

describe("in Weapon Mastery", () => {
  async function openDuel(style, rank) {
    const table = await openFight(RULESETS[0], { users: ["gm", "player1"] });
    const hero = table.seat(table.gm).actors[HERO];
    const entries = await table.gm.game.packs.get("irontithe.weapon-mastery").getDocuments();
    const data = entries.find(({ name }) => name.startsWith(style)).toObject();
    await hero.deleteEmbeddedDocuments(
      "Item",
      hero.items.map(({ id }) => id),
    );
    const [item] = await hero.createEmbeddedDocuments("Item", [{ ...data, system: { ...data.system, rank } }]);
    await table.done(table.seat(table.gm).api.wield({ actor: hero, style: item }));
    return { table, ...table.seat(table.player1) };
  }

  it("a whirl strikes a hidden neighbour, and shows the player no roll for it", async () => {
    const { table, api, actors } = await openDuel("Circular", "grandMaster");
    const whirl = () => api.prompt({ kind: "whirlwind", actor: actors[HERO] });
    const without = await witness(table, whirl);
    expect(without.shown).toHaveLength(1);
    const lancer = table.gm.game.actors.getName(RULESETS[0].names[FOE]);
    const { actor } = await place(table, lancer, { x: 100, y: 200, name: "Lurker" });
    expect(await witness(table, whirl)).toEqual(without);
    const before = actor.system.hp.value;
    await table.finish(api.whirlwind({ actor: actors[HERO] }));
    expect(actor.system.hp.value).toBeLessThan(before);
  });

  it("Brace shows the player the doubled damage", async () => {
    const { table, actors } = await openDuel("Linear", "expert");
    const card = await table.finish(table.attack(table.player1, HERO, FOE, { braced: true }));
    const { rolled } = card.system.lines.find(({ type }) => type === "amount");
    const shown = words(cardOn(table.player1, card).querySelector("[data-line=amount] .sum"));
    expect([Number(shown), RULESETS[0].harm(actors[FOE])]).toEqual([rolled * 2, rolled * 2]);
  });
});

it("leaves a creature's characteristics off its sheet while they are all 0", async () => {
  const table = await openSkirmish({ users: ["gm"] });
  const goblin = table.gm.game.actors.getName("Goblin");
  await goblin.sheet.render({ force: true });
  const tiles = () => goblin.sheet.element.querySelectorAll("[data-section=characteristics] > *").length;
  expect(tiles()).toBe(6);
  await goblin.update({ "system.characteristics.intellect": 0 });
  await table.settle();
  expect(tiles()).toBe(0);
});
