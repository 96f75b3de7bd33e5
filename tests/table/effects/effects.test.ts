import { beforeAll, expect, it } from "vitest";
import { openSkirmish, seat } from "../../support/skirmish.ts";
import { eachGeneration } from "../../support/table.ts";

const [CUSTOM, MULTIPLY, ADD, DOWNGRADE, UPGRADE, OVERRIDE] = [0, 1, 2, 3, 4, 5];
const change = (stat, value, mode = ADD) => ({ key: `system.bonuses.${stat}`, mode, value: String(value) });
const give = async (holder, name, changes = [], more = {}) =>
  (await holder.createEmbeddedDocuments("ActiveEffect", [{ name, changes, ...more }]))[0];
const defenseOf = (actor) => actor.getRollData().defense;
const COMPANIONS = ["weaponMastery", "twoKingdoms", "sixAttributes", "enhancements"];

eachGeneration("Active Effects", (generation) => {
  let table, gm, api, maud, goblins;
  beforeAll(async () => {
    table = await openSkirmish({ generation, users: ["gm", "player1"] });
    ({ gm } = table);
    ({ api, maud, goblins } = seat(gm));
  });
  const clear = async (actor) => {
    for (const effect of [...actor.allApplicableEffects()]) await effect.delete();
  };
  const carry = async (actor, status) => {
    const effect = await gm.ActiveEffect.fromStatusEffect(status);
    if (generation === 14) effect.updateSource({ showIcon: 2 });
    return gm.ActiveEffect.create(effect, { parent: actor });
  };
  const iconsOn = async (actor) => {
    await table.settle();
    const { element } = gm.canvas.tokens.placeables.find((token) => token.actor === actor);
    return [...element.querySelectorAll(".token-statuses img")].map(({ src }) => src.split("/").at(-1));
  };
  const click = async (sheet, selector) => {
    await table.settle();
    sheet.element.querySelector(selector).click();
    await table.settle();
  };

  it("names each bonus after its effect, on the sheet and the card, and saves none", async () => {
    const stored = JSON.stringify(maud._source.system);
    await give(maud, "Blessing", [change("defense", 2), change("toHit", 1), change("wounds", 5), change("ap", 1)]);
    await give(maud, "Giant's Brew", [change("physique", 1), change("defense", -1)]);
    expect(maud.getRollData()).toMatchObject({ defense: 6, physique: 4, wounds: { max: 23 + 5 + 1 }, ap: { max: 4 } });
    expect(JSON.stringify(maud._source.system)).toBe(stored);
    const sheet = await maud.sheet.render({ force: true });
    expect(sheet.element.querySelector("[data-stat=defense]").dataset.tooltipHtml).toMatch(/Blessing \+2<br>Giant.*−1/);
    await sheet.close();
    table.dice(2);
    const card = await api.attack({ actor: maud, weapon: "Longsword", targets: [goblins[0]] });
    expect(card.rolls[0].total).toBe(2 + 4 + 1);
    expect(JSON.stringify(card.system.lines)).toContain("Blessing");
    await clear(maud);
  });

  it.for([
    [MULTIPLY, 3, 2],
    [DOWNGRADE, 1, 1],
    [UPGRADE, 1, 2],
    [UPGRADE, 5, 5],
    [OVERRIDE, 0, 0],
    [ADD, "much", 2],
  ])("applies mode %i with %s to a bonus of 2 on one unlinked token", async ([mode, value, bonus]) => {
    const { actor } = goblins[1];
    await give(actor, "Second", [change("defense", value, mode), change("nothing", 1)]);
    await give(actor, "First", [change("defense", 2)]);
    expect(goblins.map((token) => defenseOf(token.actor))).toEqual([8, 8 + bonus, 8]);
    await clear(actor);
  });

  it.for(["character", "creature", ...COMPANIONS])(
    "marks the changes that a %s ignores, and is unharmed",
    async (type) => {
      const actor = await gm.Actor.create({ name: "Misspelt", type });
      const figures = () => JSON.stringify([actor.getRollData(), actor.system.state(), actor.system.fighter]);
      const before = figures();
      const keys = ["bonuses.defence", "stacks.proen", "characteristics.strenght"].map((key) => `system.${key}`);
      const changes = [...keys, "flags.module.glow"].map((key) => ({ key, mode: ADD, value: "2" }));
      await give(actor, "Slips", [...changes, change("defense", 2, CUSTOM)]);
      expect(figures()).toBe(before);
      const sheet = await actor.sheet.render({ force: true });
      const listed = sheet.element.querySelector("[data-section=effects]").innerHTML;
      expect(listed).toContain(`Ignored: ${keys.join(", ")}, system.bonuses.defense.`);
      await sheet.close();
    },
  );

  it("lets a passive read the maximum Wounds that effects and other passives give", async () => {
    const passive = (stat, value) => ({ moment: "passive", modifiers: [{ stat, value }] });
    const abilities = [passive("defense", "@maxWounds / 10"), passive("wounds", "@maxWounds / 2")];
    const items = [{ type: "ability", name: "Bulk", abilities }];
    const actor = await api.importActor({ type: "creature", name: "Hulk", wounds: 40, defense: 5, items });
    await give(actor, "Vigour", [change("wounds", 10)]);
    expect(actor.getRollData()).toMatchObject({ wounds: { max: 40 + 20 + 10 }, defense: 5 + 7 });
  });

  it("ends a sustained spell when an effect that knocks its caster out is made or switched on", async () => {
    const { isolde } = seat(gm);
    const spell = { type: "spell", name: "Root", discipline: "Wizardry", tn: 2, ap: 1, range: 60, sustained: true };
    const root = { ...spell, results: [{ do: "condition", what: "pinned" }] };
    const { items } = await api.importActor({ type: "creature", name: "Lender", items: [root] });
    await isolde.createEmbeddedDocuments("Item", [items.getName("Root").toObject()]);
    const bearer = goblins[1].actor;
    for (const disabled of [false, true]) {
      table.dice(9, 9, 9);
      const message = await api.cast({ actor: isolde, spell: "Root", targets: [bearer], override: true });
      for (const { who } of message.system.offers ?? []) await api.react({ message, actor: who, reaction: "Pass" });
      const sleep = await give(isolde, "Sleep", [], { statuses: ["unconscious"], disabled });
      await table.settle();
      expect(bearer.statuses.has("pinned")).toBe(disabled);
      await sleep.update({ disabled: false });
      await table.settle();
      await sleep.delete();
      expect([bearer.statuses.has("pinned"), isolde.statuses.size, isolde.system.effects]).toEqual([false, 0, []]);
    }
  });

  it("counts an item's effect while it transfers, is switched on and the item is in use", async () => {
    const sword = maud.items.getName("Longsword");
    const effect = await give(sword, "Warding", [change("defense", 1)], { transfer: true });
    expect(defenseOf(maud)).toBe(6);
    for (const [document, path, off] of [
      [effect, "disabled", true],
      [effect, "transfer", false],
      [sword, "system.equipped", false],
    ]) {
      await document.update({ [path]: off });
      expect(defenseOf(maud), path).toBe(5);
      await document.update({ [path]: !off });
    }
    await clear(maud);
  });

  const REMOVALS = {
    toggle: (actor) => actor.toggleStatusEffect("prone"),
    macro: (actor) => api.setCondition({ actor, condition: "Prone", stacks: 0 }),
    rule: (actor) => api.act({ actor, action: "stand-up" }),
    async hud(actor) {
      const { hud, placeables } = gm.canvas.tokens;
      await hud.bind(placeables.find((token) => token.actor === actor));
      const control = hud.element.querySelector('[data-status-id="prone"]');
      control.dispatchEvent(new gm.MouseEvent("contextmenu", { button: 2, bubbles: true }));
    },
    async sheet(actor) {
      await click(await actor.sheet.render({ force: true }), "[data-condition=prone] [data-action=lower]");
      await actor.sheet.close();
    },
  };

  it.for(Object.keys(REMOVALS))("counts a status once, and ends all its sources by the %s", async (way) => {
    for (const [stored, actor] of [maud, goblins[2].actor].entries()) {
      await actor.update({ "system.stacks.prone": stored });
      for (let made = 0; made <= stored; made++) await carry(actor, "prone");
      expect([actor.getRollData().conditions.prone, actor._source.system.stacks.prone]).toEqual([1, stored]);
      expect(await iconsOn(actor)).toEqual(["falling.svg"]);
      await REMOVALS[way](actor);
      expect([await iconsOn(actor), actor.effects.size, actor.statuses.size]).toEqual([[], 0, 0]);
    }
  });

  it("keeps a supplied stack apart from those stored", async () => {
    const effect = await carry(maud, "bleeding");
    await api.setCondition({ actor: maud, condition: "Bleeding", stacks: 2 });
    expect([await iconsOn(maud), maud._source.system.stacks.bleeding]).toEqual([["bleeding-wound-2.svg"], 1]);
    await effect.update({ disabled: true });
    expect(await iconsOn(maud)).toEqual(["bleeding-wound.svg"]);
    await effect.update({ disabled: false });
    await api.setCondition({ actor: maud, condition: "Bleeding", stacks: 1 });
    expect([maud.effects.size, maud._source.system.stacks.bleeding]).toEqual([1, 0]);
    await effect.delete();
    expect(await iconsOn(maud)).toEqual([]);
  });

  it("stays unconscious from a Collapse after an effect with that status has gone", async () => {
    const actor = await gm.Actor.create({ name: "Sleeper", type: "character" });
    const effect = await carry(actor, "unconscious");
    await actor.modifyTokenAttribute("wounds", 0);
    await effect.delete();
    expect(actor.statuses.has("unconscious")).toBe(true);
  });

  it("cures only the one status, and Undo puts every carrier back", async () => {
    await carry(maud, "prone");
    await give(maud, "Tangle", [change("defense", 1)], { statuses: ["prone", "silenced"] });
    await give(maud.items.getName("Longsword"), "Curse", [], { statuses: ["prone"], transfer: true });
    const inForce = () =>
      [...maud.allApplicableEffects()]
        .flatMap(({ active, name, statuses }) => (active ? `${name}: ${[...statuses].sort()}` : []))
        .sort();
    const before = inForce();
    const message = await api.act({ actor: maud, action: "stand-up" });
    expect(inForce()).toEqual(["Tangle: silenced"]);
    await api.undo({ message });
    expect([inForce(), maud._source.system.stacks.prone]).toEqual([before, 0]);
    await clear(maud);
  });

  it("counts Overwhelmed, though it is derived, and lets it be toggled off", async () => {
    await carry(maud, "overwhelmed");
    expect(maud.getRollData().conditions.overwhelmed).toBe(1);
    expect(await maud.toggleStatusEffect("overwhelmed")).toBe(false);
    expect(maud.statuses.size).toBe(0);
  });

  it.for(COMPANIONS)("counts and ends each condition of %s", async (type) => {
    const actor = await gm.Actor.create({ name: "Guest", type });
    for (const id of Object.keys(actor._source.system.stacks)) {
      await carry(actor, id);
      expect([actor.system.state().stacks[id], actor._source.system.stacks[id]], id).toEqual([1, 0]);
      await actor.toggleStatusEffect(id);
      expect([actor.system.state().stacks[id], actor.effects.size], id).toEqual([0, 0]);
    }
  });

  it.for(["character", "creature", ...COMPANIONS])("takes, switches, opens and deletes on a %s sheet", async (type) => {
    const actor = await gm.Actor.create({ name: "Host", type });
    const source = await give(maud, "<b>Omen</b>");
    const sheet = await actor.sheet.render({ force: true });
    const dataTransfer = { getData: () => JSON.stringify(source.toDragData()) };
    sheet.element.dispatchEvent(Object.assign(new gm.Event("drop", { bubbles: true }), { dataTransfer }));
    await click(sheet, "[data-action=toggleEffect]");
    const [effect] = actor.effects.contents;
    expect(effect.disabled).toBe(true);
    expect(sheet.element.querySelector("[data-section=effects] .name").textContent).toContain("<b>Omen</b> Off");
    await click(sheet, "[data-action=openEffect]");
    await click(effect.sheet, "[data-action=addChange]");
    effect.sheet.element.querySelector("[data-change] input").value = "system.bonuses.defense";
    await click(effect.sheet, "[type=submit]");
    expect(generation === 14 ? effect.system.changes : effect.changes).toMatchObject([
      { key: "system.bonuses.defense" },
    ]);
    await click(sheet, "[data-action=deleteEffect]");
    await click({ element: gm.document }, "dialog [data-action=yes]");
    expect([actor.effects.size, sheet.element.querySelector("[data-section=effects]")]).toEqual([0, null]);
    await Promise.all([sheet.close(), clear(maud)]);
  });

  it("flags a card with its item and token, unless that would give away a hidden one", async () => {
    const [goblin] = goblins;
    const flagsOf = async (actor, weapon, target) => {
      table.dice(2);
      return (await api.attack({ actor, weapon, targets: [target] })).flags.irontithe;
    };
    expect(await flagsOf(goblin, "Knife", maud)).toEqual({
      itemUuid: goblin.actor.items.getName("Knife").uuid,
      tokenUuid: goblin.uuid,
    });
    expect((await flagsOf(maud, "Longsword", goblin)).itemUuid).toBe(maud.items.getName("Longsword").uuid);
    await goblin.update({ hidden: true });
    expect([await flagsOf(goblin, "Knife", maud), await flagsOf(maud, "Longsword", goblin)]).toEqual([
      undefined,
      undefined,
    ]);
  });
});
