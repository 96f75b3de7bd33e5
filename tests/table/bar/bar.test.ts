import { describe, expect, it } from "vitest";
import { openSkirmish, seat } from "../../support/skirmish.ts";
import { openTable } from "../../support/table.ts";
import { openFight, rowOf, trackerOf } from "../../irontithe/combat/support.ts";

const barOf = (client) => client.document.querySelector(".action-bar");
const words = (element) => element?.textContent.replace(/\s+/g, " ").trim();
const textsOf = (within, selector) => [...within.querySelectorAll(selector)].map(words);
const iconsOf = (actor) =>
  [...new Set([...actor.temporaryEffects, ...actor.appliedEffects])].map(({ img }) => /([\w-]+)\.svg$/.exec(img)[1]);

const keysOf = (listed) => listed.map(({ use }) => `${use.kind} ${use.what}`).sort();

/** Opens each tab in turn. An action that is listed twice comes twice. */
async function keysOn(bar) {
  const keysIn = (list) => [...bar.querySelectorAll(`${list} .use`)].map(({ dataset }) => dataset.key);
  const shown = keysIn(".pinned");
  for (const tab of bar.querySelectorAll("[data-tab]")) {
    tab.click();
    await expect.poll(() => tab.className).toBe("active");
    shown.push(...keysIn(".uses:not(.pinned)"));
  }
  return shown.sort();
}

async function openBar(users = ["gm", "player1"]) {
  const fight = await openFight({ users });
  const { table, gm } = fight;
  const select = async (client, { uuid }, name) => {
    client.canvas.tokens.placeables.find(({ actor }) => actor.uuid === uuid).control({ releaseOthers: true });
    await expect.poll(() => words(barOf(client)?.querySelector("h2")), { timeout: 20_000 }).toBe(name);
  };
  /** Fills in the GM's form for whoever is selected. */
  const give = async (fields) => {
    barOf(gm).querySelector("[data-action=grant]").click();
    await expect.poll(() => gm.document.querySelector(".quick-effect [name=key]")).toBeTruthy();
    for (const [name, value] of Object.entries(fields))
      gm.document.querySelector(`.quick-effect [name=${name}]`).value = value;
    gm.document.querySelector(".quick-effect [data-action=ok]").click();
    await expect.poll(() => gm.document.querySelector(".quick-effect")).toBeNull();
    await table.settle();
  };
  return { ...fight, select, give };
}

describe("the action bar", () => {
  it("lists the sheet's actions, dims those that the gate refuses, and can be switched off", async () => {
    const { table, api, maud, select } = await openBar();
    const { player1 } = table;
    await select(player1, maud, "Maud");
    const bar = barOf(player1);
    expect(bar.querySelector("[data-action=grant]")).toBeNull();
    expect(bar.querySelector(".pinned .barred")).toBeNull();

    expect(await keysOn(bar)).toEqual(keysOf(await api.listActions({ actor: maud })));

    // A blank that its dialog would ask for bars nothing.
    const listed = await api.listActions({ actor: maud });
    expect(listed.find(({ name }) => name === "Hold").unmet).toBeUndefined();
    expect(listed.filter(({ unmet }) => unmet?.key === "IRONTITHE.Refusal.NoValue")).toEqual([]);

    await maud.modifyTokenAttribute("ap", 0);
    await expect.poll(() => words(bar.querySelector(".pinned .barred"))).toMatch(/Costs too much/);
    expect(bar.querySelector(".pinned .barred").dataset.tooltipHtml).toMatch(/Maud does not have/);
    expect(bar.querySelectorAll(".pip.full")).toHaveLength(0);

    await player1.game.settings.set("irontithe", "actionBar", false);
    await expect.poll(() => bar.hidden).toBe(true);
    expect(table.gm.game.settings.get("irontithe", "actionBar")).toBe(true);
  });

  it("gives a bonus and a condition for some turns, which count down on the token and in the tracker", async () => {
    const { table, gm, maud, afflict, move, select, give } = await openBar();
    const chips = () => textsOf(rowOf(table.player1, maud), ".chip");
    const toHit = () => Number(/[+−-]\d+/.exec(words(barOf(gm).querySelector(".pinned small")))[0]);
    const round = async () => {
      await move("nextTurn");
      await move("nextTurn");
    };
    await select(gm, maud, "Maud");
    const plain = toHit();
    await give({ key: "toHit", value: 2, turns: 3 });
    await expect.poll(toHit).toBe(plain + 2);
    await afflict(maud, "Prone");
    await give({ key: "prone", turns: 1 });
    expect(chips()).toEqual(["Prone 1 turn", "+2 To-Hit 3 turns"]);
    expect(iconsOf(maud)).toEqual(["falling", "sands-of-time-1", "d10", "sands-of-time-3"]);

    await round();
    expect(chips()).toEqual(["+2 To-Hit 2 turns"]);
    await round();
    await round();
    expect([chips(), iconsOf(maud)]).toEqual([[], []]);
    await expect.poll(toHit).toBe(plain);
  });

  it("brings the GM's form back as it was typed, with what is wrong", async () => {
    const { table, gm, maud, select } = await openBar(["gm"]);
    const form = (selector) => gm.document.querySelector(`.quick-effect ${selector}`);
    const submit = (fields) => {
      for (const [name, value] of Object.entries(fields)) form(`[name=${name}]`).value = value;
      form("[data-action=ok]").click();
    };
    await select(gm, maud, "Maud");
    barOf(gm).querySelector("[data-action=grant]").click();
    await expect.poll(() => form("[name=key]")).toBeTruthy();
    for (const [fields, fault] of [
      [{ key: "defense", value: 0 }, /bonus or penalty/],
      [{ key: "prone", value: -1 }, /stacks/],
      [{ value: "", turns: "" }, /how many turns/],
    ]) {
      submit(fields);
      await expect.poll(() => words(form("[role=alert]")) ?? "").toMatch(fault);
      await table.settle();
    }
    submit({ turns: 2 });
    await expect.poll(() => textsOf(barOf(gm), "[data-mark]")).toEqual(["Prone 2 turns"]);
  });

  it("takes a token that is targeted while it asks for one, and stops asking once the action is barred", async () => {
    const { table, gm, maud, goblins, select } = await openBar(["gm"]);
    const prompt = () => barOf(gm).querySelector(".prompt");
    const ask = async () => {
      barOf(gm).querySelector(".pinned .use").click();
      await expect.poll(prompt).toBeTruthy();
    };
    await select(gm, maud, "Maud");
    await ask();
    await maud.modifyTokenAttribute("ap", 0);
    await expect.poll(prompt).toBeNull();

    await maud.modifyTokenAttribute("ap", 3);
    await table.settle();
    await ask();
    goblins[1].object.setTarget(true);
    await expect.poll(() => words(gm.document.querySelector(".roll-dialog")) ?? "").toContain(goblins[1].name);
    expect(prompt()).toBeNull();
  });

  it("shows who is out of the fight, and starts another actor's lists at their tops", async () => {
    const { table, gm, maud, goblin, goblins, afflict, select } = await openBar(["gm"]);
    const list = () => barOf(gm).querySelector(".uses:not(.pinned)");
    const open = async (tab) => (barOf(gm).querySelector(`[data-tab=${tab}]`).click(), table.settle());
    await afflict(maud, "Unconscious");
    await select(gm, maud, "Maud");
    await open("basic");
    expect(textsOf(list(), ".use:not(.barred)")).toEqual([]);
    // The turn does not wait for her.
    expect(barOf(gm).querySelector("[data-action=done]")).toBeNull();

    const [pinned, tabbed] = [barOf(gm).querySelector(".pinned"), list()];
    await goblin.modifyTokenAttribute("wounds", 0);
    await select(gm, goblin, goblins[0].name);
    expect([pinned.isConnected, tabbed.isConnected]).toEqual([false, false]);
    expect(textsOf(barOf(gm), "[data-mark]")).toEqual(["Defeated"]);
  });

  it("tells players only a creature's rough state, and that a side is down when those whom they see are", async () => {
    const { table, gm, api, goblin, goblins, select, give } = await openBar();
    const health = (client) => words(rowOf(client, goblin).querySelector("[data-health]"));
    const { max } = goblin.system.wounds;
    for (const [value, state] of [
      [max, "Unhurt"],
      [max - 1, "Hurt"],
      [Math.floor(max / 2), "Badly hurt"],
      [1, "Barely standing"],
    ]) {
      await goblin.modifyTokenAttribute("wounds", value);
      await table.settle();
      expect([health(gm), health(table.player1)]).toEqual([`Wounds ${value}/${max}`, state]);
    }
    await select(gm, goblin, goblins[0].name);
    await give({ key: "defense", value: 7, turns: 2 });
    expect(textsOf(rowOf(table.player1, goblin), ".chip")).toEqual(["An effect 2 turns"]);

    const notices = () => [gm, table.player1].map((client) => words(trackerOf(client).querySelector(".down")));
    const main = () => words(trackerOf(gm).querySelector(".encounter-foot .primary"));
    const fell = async ({ actor }) => {
      await actor.modifyTokenAttribute("wounds", 0);
      await table.settle();
    };
    await goblins[2].update({ hidden: true });
    await fell(goblins[0]);
    await api.setCondition({ actor: goblins[1], condition: "Unconscious" });
    await table.settle();
    expect(notices()).toEqual([undefined, undefined]);
    await fell(goblins[1]);
    expect([notices(), main()]).toEqual([[undefined, "The adversaries are down"], "End turn"]);
    await fell(goblins[2]);
    expect([notices()[0], main()]).toEqual(["The adversaries are down", "End encounter"]);
  });
});

it("the bar gives a spell its chance against a target", async () => {
  const dart = { type: "spell", name: "Dart", discipline: "Wizardry", tn: 6, ap: 1, range: 60, damage: "1d10" };
  const table = await openSkirmish({ isolde: { items: [dart] } });
  const { player2 } = table;
  const { isolde, goblins } = seat(player2);
  const shown = () => words(barOf(player2)?.querySelector("[data-kind=cast] [data-odds]"));
  isolde.getActiveTokens()[0].control();
  goblins[0].object.setTarget(true);
  const { chance } = await seat(table.gm).api.odds({ action: "cast", actor: isolde.uuid, spell: "Dart" });
  await expect.poll(shown, { timeout: 20_000 }).toBe(`${Math.round(chance * 100)}%`);
  goblins[0].object.setTarget(false);
  await expect.poll(shown).toBeUndefined();
});

it("the bar shows every action of every companion's ready actors, and nothing for a chest", async () => {
  const table = await openTable({ users: ["gm"] });
  const { gm } = table;
  const { game, Actor, Scene } = gm;
  const scene = await Scene.create({ name: "Road", active: true, width: 1800, height: 1000, padding: 0 });
  const packs = game.packs.filter(({ documentName }) => documentName === "Actor");
  const entries = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
  const samples = new Map(entries.filter(({ system }) => system.definition.packs).map((one) => [one.type, one]));
  expect(samples.size).toBe(4);
  const select = async (data) => {
    const draft = await (await Actor.create(data)).getTokenDocument({ x: 100, y: 100 });
    const [token] = await scene.createEmbeddedDocuments("Token", [draft.toObject()]);
    await table.settle();
    token.object.control({ releaseOthers: true });
    return token;
  };
  for (const sample of samples.values()) {
    const token = await select(game.actors.fromCompendium(sample));
    await expect.poll(() => words(barOf(gm)?.querySelector("h2")), { timeout: 20_000 }).toBe(token.name);
    expect(barOf(gm).querySelector(".pinned .use").dataset.kind, sample.type).toMatch(/attack|strike/);
    expect(await keysOn(barOf(gm))).toEqual(keysOf(await game.system.api.listActions({ actor: token })));
    expect(barOf(gm).querySelectorAll("[data-tab]").length, sample.type).toBeLessThanOrEqual(6);
    // What the next rank costs to buy is no price of using it.
    expect(textsOf(barOf(gm), ".use").join()).not.toMatch(/\d AP/);
    expect(barOf(gm).innerHTML).not.toMatch(/IRONTITHE\.|undefined/);
  }
  await select({ name: "Chest", type: "container" });
  await expect.poll(() => barOf(gm).hidden).toBe(true);
});
