import { describe, expect, it } from "vitest";
import { eachGeneration, openTable, userIdOf } from "../../support/table.ts";
import { hands } from "../advancement/support.ts";
import { openFight } from "../combat/support.ts";

const HOUR = 3600;

/** Maud is the first player's, and Odo the second's. */
async function gather(maud = {}, odo = {}, generation = 14) {
  const table = await openTable({ generation, users: ["gm", "player1", "player2"] });
  const { game } = table.gm;
  const { api } = game.system;
  const make = async (name, user, { stock = {}, ...block }) => {
    const actor = await api.importActor({
      type: "character",
      name,
      ...block,
      items: [...(block.items ?? []), ...Object.keys(stock)],
    });
    await actor.update({ ownership: { [userIdOf(user)]: 3 } });
    for (const [item, quantity] of Object.entries(stock))
      await actor.items.getName(item).update({ "system.quantity": quantity });
    return actor;
  };
  const actors = [await make("Maud", "player1", maud), await make("Odo", "player2", odo)];
  await table.settle();
  const rolling = async (faces, work) => {
    const dice = table.dice(...faces);
    const result = await work();
    await table.settle();
    dice.done();
    return result;
  };
  const owners = { Maud: table.player1, Odo: table.player2 };
  const cardOn = (client, { id }) => client.document.querySelector(`[data-message-id="${id}"] .action-card`);
  return {
    ...{ table, game, api, actors, rolling, maud: actors[0], odo: actors[1] },
    react: ({ id }, name, reaction, ...faces) =>
      rolling(faces, () =>
        owners[name].game.system.api.react({ message: id, actor: owners[name].game.actors.getName(name), reaction }),
      ),
    tally: async (message) =>
      Object.values(await api.tally({ message })).map((list) => [...list].map(({ name }) => name).join()),
    textOn: (client, card) => cardOn(client, card)?.textContent.replace(/\s+/g, " ") ?? "",
    press: (card, label, ...faces) =>
      rolling(faces, () =>
        [...cardOn(table.gm, card).querySelectorAll("button")].find((one) => one.textContent.includes(label)).click(),
      ),
    undo: (message) => rolling([], () => api.undo({ message })),
  };
}

const count = (actor, name) => actor.items.getName(name)?.system.quantity ?? 0;

describe("asking for a roll", () => {
  it("waits for each owner, keeps a secret DV, takes Luck, and harms those who fail", async () => {
    const { table, api, actors, maud, odo, rolling, react, tally, textOn, press, undo } = await gather(
      { skills: { Stealth: 2, Luck: 1 } },
      { skills: { Stealth: 1 } },
    );
    const asked = {
      actors,
      skill: "Stealth",
      dv: 8,
      secret: true,
      rule: "anyone",
      failure: { damage: "3", condition: "Prone" },
    };
    await expect(table.player1.game.system.api.requestTest({ skill: "Stealth", dv: 8 })).rejects.toThrow("Only a GM");
    await expect(api.requestTest({ actors, skill: "Stealth" })).rejects.toThrow("dv");
    await expect(api.requestTest({ actors, skill: "Fortitude", dv: 8 })).rejects.toThrow("Fortitude");
    const card = await rolling([], () => api.requestTest(asked));
    expect(await tally(card)).toEqual(["", "", "Maud,Odo"]);
    await react(card, "Maud", "Roll", 5);
    expect(await tally(card)).toEqual(["", "Maud", "Odo"]);
    await rolling([], () => hands(table, table.player1).click(`[data-message-id="${card.id}"] [data-value=luck]`));
    await press(card, "Move on", 6);
    expect([await tally(card), card.system.outcome]).toEqual([["Maud", "Odo", ""], "success"]);
    expect(textOn(table.gm, card)).toMatch(/DV 8.*1 of 2 passed.*The group passes/);
    expect(textOn(table.player2, card)).toMatch(/1 of 2 passed/);
    expect(textOn(table.player2, card)).not.toMatch(/DV/);
    const harm = () => [maud, odo].map(({ system }) => [system.wounds.max - system.wounds.value, system.stacks.prone]);
    expect(harm()).toEqual([
      [0, 0],
      [3, 1],
    ]);
    await undo(card);
    expect(harm()).toEqual([
      [0, 0],
      [0, 0],
    ]);
  });

  it("offers a player's own modifiers, fails the untaught, and rolls for all in secret", async () => {
    const { table, api, actors, rolling, react, tally, textOn } = await gather({
      skills: { Survival: 1, Medicine: 1 },
    });
    const cold = await rolling([], () => api.requestTest({ actors: actors.slice(0, 1), skill: "Survival", dv: 9 }));
    await react(cold, "Maud", "Against cold, heat or hunger");
    await react(cold, "Maud", "Roll", 2, 8);
    expect(await tally(cold)).toEqual(["Maud", "", ""]);
    const blind = await rolling([7], () => api.requestTest({ actors, skill: "Medicine", dv: 8, blind: true }));
    expect([await tally(blind), blind.system.outcome]).toEqual([["Maud", "Odo", ""], "failure"]);
    expect(textOn(table.player1, blind)).not.toMatch(/Medicine|passed/);
    await expect(table.player1.game.system.api.tally({ message: blind.id })).rejects.toThrow();
  });

  it("runs on over rounds until it has its successes", async () => {
    const { table, api, actors, rolling, tally, textOn, press } = await gather();
    const card = await rolling([], () =>
      api.requestTest({ actors, characteristic: "agility", dv: 6, successes: 3, rounds: 3 }),
    );
    await press(card, "Move on", 6, 5);
    expect([card.system.outcome, textOn(table.player1, card)]).toEqual([
      "pending",
      expect.stringContaining("1 of 3 successes after round 1 of 3"),
    ]);
    await press(card, "Next round");
    expect(await tally(card)).toEqual(["", "", "Maud,Odo"]);
    await press(card, "Move on", 9, 9);
    expect(card.system.outcome).toBe("success");
  });

  it("opens from a button in text, with each one's odds and the group's", async () => {
    const { table, game, odo, rolling, press } = await gather({ characteristics: { agility: 2 } });
    const gm = hands(table, table.gm);
    await table.gm.ChatMessage.create({ content: "[[/ask Agility dv=8 secret=true rule=everyone damage=4]]" });
    await table.settle();
    expect(hands(table, table.player1).text(".inline-action")).toBe("Group test: Agility");
    await gm.click(".inline-action");
    expect([gm.text(".ask-window .members"), gm.text("[data-group]")]).toEqual([
      "Maud 50% Odo 30%",
      "The group passes 15% of the time.",
    ]);
    await gm.enter(".ask-window [name=rule]", "anyone");
    expect(gm.text("[data-group]")).toContain("65%");
    await rolling([], () => gm.click(".ask-window [data-action=ask]"));
    await press(game.messages.contents.at(-1), "Move on", 6, 7);
    expect(odo.system.wounds.max - odo.system.wounds.value).toBe(4);
  });
});

it("says what the window lacks before it can ask, and drops one who is deleted", async () => {
  const { table, game, maud, odo } = await gather();
  const gm = hands(table, table.gm);
  await gm.click("[data-irontithe=party]");
  await gm.click(".party-window [data-action=ask]");
  const after = async (name, value) => {
    await gm.enter(`.ask-window [name=${name}]`, value);
    return gm.find(".ask-window [data-action=ask]").disabled && gm.text("[data-group]");
  };
  for (const typed of ["", "hard"]) expect(await after("dv", typed)).toBe("Type the DV as a whole number.");
  expect([await after("dv", "8"), await after("successes", "3")]).toEqual([false, false]);
  expect(await after("rounds", "99")).toContain("20 rounds at most");
  expect(await after("successes", "")).toBe(false);
  await odo.delete();
  await expect.poll(() => gm.text(".ask-window .members")).not.toContain("Odo");
  await gm.click(".ask-window [data-action=ask]");
  expect([...game.messages.contents.at(-1).system.targets]).toEqual([maud.uuid]);
});

it("feeds from the stash those who carry no rations, and Undo puts them back", async () => {
  const { api, actors, maud, odo, rolling, press, undo, textOn, table } = await gather({ stock: { Rations: 2 } });
  const stash = await api.importActor({ type: "container", kind: "stash", name: "Mule", items: ["Rations"] });
  const rations = () => [maud, stash].map((one) => count(one, "Rations"));
  const { game: theirs } = table.player2;
  const restAlone = () =>
    rolling([], () => theirs.system.api.rest({ actor: theirs.actors.get(odo.id), kind: "long", eat: true }));
  const card = await rolling([], () => api.camp({ actors }));
  await press(card, "Move on");
  expect([rations(), textOn(table.player2, card)]).toEqual([[1, 0], expect.stringContaining("Mule’s rations")]);
  await undo(card);
  expect(rations()).toEqual([2, 1]);
  await stash.update({ ownership: { default: 0 } });
  await restAlone();
  expect(rations()).toEqual([2, 1]);
  await stash.update({ ownership: { default: 2 } });
  await restAlone();
  expect(rations()).toEqual([2, 0]);
});

it("asks the selected tokens from the GM's action bar", async () => {
  const { table, gm } = await openFight({ users: ["gm"] });
  const token = gm.canvas.tokens.placeables.find(({ actor }) => actor.type === "creature");
  token.control({ releaseOthers: true });
  await expect.poll(() => gm.document.querySelector(".action-bar [data-action=ask]"), { timeout: 20_000 }).toBeTruthy();
  await hands(table, gm).click(".action-bar [data-action=ask]");
  const ticked = [...gm.document.querySelectorAll(".ask-window .members :checked")];
  expect(ticked.map((box) => box.closest("li").dataset.key)).toEqual([token.actor.uuid]);
});

it("shows players the party at a glance", async () => {
  const { table, api, maud } = await gather(
    { coins: 12.5, skills: { Stealth: 3, "Read/Write": 1 }, stock: { Rations: 3, Torch: 2 } },
    { coins: 4, skills: { Stealth: 2 }, stock: { Rations: 1 } },
  );
  await api.importActor({ type: "character", name: "Villain", coins: 900, skills: { Stealth: 9 } });
  await api.setCondition({ actor: maud, condition: "Bleeding", stacks: 2 });
  await maud.items.getName("Read/Write").update({ "system.choices": ["Elvish"] });
  const player = hands(table, table.player2);
  await player.click("[data-irontithe=party]");
  expect(player.text(".party-window .members")).toMatch(/^Maud Bleeding.*2 Wounds 20\/20.*Odo Wounds 20\/20 \d+ XP$/);
  expect(player.text("[data-supplies]")).toMatch(/Coin 16.5 Rations 4 Light Torch.*2/);
  await player.click(".party-window [data-action=stash]");
  expect([player.text("[data-stash]"), player.find(".container.sheet")]).toEqual([
    expect.stringContaining("Coin 0"),
    expect.anything(),
  ]);
  await player.click(".party-window [data-key=skills]");
  expect([player.text("[data-skills]"), player.text("[data-languages]")]).toEqual([
    "Read/Write Maud 1 Stealth Maud 3",
    "Elvish Maud",
  ]);
});

eachGeneration("time off", (generation) => {
  const camping = (maud, odo) => gather(maud, odo, generation);

  it("moves the clock once for those who rest side by side, feeds them, and offers Exhausted to the rest", async () => {
    const { table, game, api, maud, odo, rolling, press, undo } = await camping({ stock: { Rations: 1 } });
    const rest = (actor, kind, eat) => rolling([], () => api.rest({ actors: [actor], kind, eat }));
    const [first, second] = [await rest(maud, "long", true), await rest(odo, "long", true)];
    expect([game.time.worldTime, count(maud, "Rations"), first.system.followUps.length]).toEqual([8 * HOUR, 0, 0]);
    await press(second, "Give Exhausted");
    expect([maud.system.stacks.exhausted, odo.system.stacks.exhausted]).toEqual([0, 1]);
    const { game: theirs } = table.player1;
    await rolling([], () => theirs.system.api.rest({ actor: theirs.actors.getName("Maud"), kind: "short" }));
    expect(game.time.worldTime).toBe(9 * HOUR);
    await undo(first);
    await undo(second);
    expect([game.time.worldTime, count(maud, "Rations")]).toEqual([HOUR, 1]);
    await press(await rolling([], () => api.march({ actors: [maud] })), "Give Exhausted");
    expect([game.time.worldTime, maud.system.stacks.exhausted]).toEqual([9 * HOUR, 1]);
  });

  it("gives each camper the activities of their skills, and passes one night", async () => {
    const { game, api, actors, maud, odo, rolling, react, press, undo } = await camping(
      { skills: { Alchemy: 3, Mending: 1 }, stock: { Reagents: 1 } },
      { skills: { Survival: 1, Meditation: 3 } },
    );
    const offered = (card, { uuid }) =>
      card.system.offers
        .find(({ who }) => who === uuid)
        .options.map(({ id }) => id)
        .join();
    const card = await rolling([], () => api.camp({ actors }));
    expect(actors.map((one) => offered(card, one))).toEqual([
      "brew,forage,watch,vigil,sleep",
      "forage,watch,vigil,sleep",
    ]);
    await react(card, "Odo", "Forage", 10);
    await react(card, "Maud", "Brew");
    await react(card, "Maud", "Antitoxin", 3);
    // 11 against DV 7 finds three days' food, of which the two eat two.
    const goods = () => [game.time.worldTime, count(maud, "Reagents"), count(maud, "Antitoxin"), count(odo, "Rations")];
    expect(goods()).toEqual([8 * HOUR, 0, 1, 1]);
    await undo(card);
    expect(goods()).toEqual([0, 1, 0, 0]);

    await odo.update({
      "system.wounds.value": 5,
      "system.stacks.bleeding": 1,
      "system.effects": [{ id: "dent-shield", label: "Dent", until: "dismissed" }],
    });
    const next = await rolling([], () => api.camp({ actors, eat: false }));
    expect(actors.map((one) => offered(next, one))).toEqual([
      "tend,brew,forage,watch,vigil,sleep",
      "meditate,repair,forage,watch,vigil,sleep",
    ]);
    await react(next, "Maud", "Tend");
    await react(next, "Maud", "Mend");
    await react(next, "Odo", "Repair");
    expect([odo.system.stacks.bleeding, odo.system.effects.length, odo.system.wounds.value]).toEqual([
      0,
      0,
      odo.system.wounds.max,
    ]);

    const last = await rolling([], () => api.camp({ actors, eat: false }));
    await react(last, "Maud", "Watch all night", 4);
    await press(last, "Move on");
    await press(last, "Give Exhausted");
    expect([game.time.worldTime, maud.system.stacks.exhausted, odo.system.stacks.exhausted]).toEqual([16 * HOUR, 1, 0]);
  });

  it("charges a craft its materials and time, and gives things that work", async () => {
    const ember = { type: "spell", name: "Ember", discipline: "Wizardry", tn: 7, ap: 1, damage: "1d10" };
    const { game, api, maud, odo, rolling, undo } = await camping({
      skills: { Alchemy: 3, "Read/Write": 6, Runecraft: 1, Wizardry: 3 },
      proficiencies: ["Edged"],
      items: ["Longsword", ember],
      stock: { Reagents: 1, "Vellum and Ink": 1, "Rune Dust": 2 },
    });
    const act = (action, faces, more) => rolling(faces, () => api.act({ actor: maud, action, ...more }));
    await act("Field Synthesis", [2]);
    expect([count(maud, "Reagents"), game.time.worldTime]).toEqual([0, HOUR / 2]);
    await expect(api.act({ actor: maud, action: "Field Synthesis" })).rejects.toThrow("needs reagents (1)");

    const foe = await api.importActor({ type: "creature", name: "Post", defense: 1, wounds: 50 });
    const blow = async () =>
      (await rolling([5, 5], () => api.attack({ actor: maud, weapon: "Longsword", target: foe }))).system.lines.find(
        ({ type }) => type === "amount",
      ).net;
    const plain = await blow();
    const cut = await act("Rune of the Edge", [6], { answers: { piece: "Longsword" } });
    expect([await blow(), count(maud, "Rune Dust")]).toEqual([plain + 1, 1]);
    await undo(cut);
    expect([await blow(), count(maud, "Rune Dust")]).toEqual([plain, 2]);

    await act("Scroll Scribe", []);
    const scroll = maud.items.getName("Scroll of Ember");
    expect([scroll.system.quantity, count(maud, "Vellum and Ink"), game.time.worldTime]).toEqual([1, 0, 1.5 * HOUR]);
    await odo.createEmbeddedDocuments("Item", [scroll.toObject()]);
    await expect(api.act({ actor: odo, action: "Scroll of Ember", target: foe })).rejects.toThrow("Wizardry");
    const before = foe.system.wounds.value;
    await act("Scroll of Ember", [7, 4], { target: foe });
    expect([before - foe.system.wounds.value, count(maud, "Scroll of Ember")]).toEqual([4, 0]);
  });
});

it("moves a creature's attitude, lets it roll its contests, and lends a rider the horse's size and speed", async () => {
  const { table, game, api, maud, rolling, textOn, undo } = await gather({
    skills: { Charm: 1, Stealth: 1, "Combat (Mounted)": 1 },
    proficiencies: ["Edged"],
    items: ["Longsword"],
  });
  const target = await api.importActor({ type: "creature", name: "Reeve", tier: "Elite", size: "Large", defense: 7 });
  const charm = await rolling([8], () => api.test({ actor: maud, skill: "Charm", target }));
  expect([target.system.attitude, textOn(table.gm, charm)]).toEqual([
    "friendly",
    expect.stringContaining("is now Friendly"),
  ]);
  expect(textOn(table.player1, charm)).not.toContain("Friendly");
  await undo(charm);
  expect(target.system.attitude).toBe("indifferent");

  await target.update({ "system.contests": "roll" });
  const sneak = async (...faces) =>
    (await rolling(faces, () => api.test({ actor: maud, skill: "Stealth", target }))).system.outcome;
  expect([await sneak(5, 4), await sneak(5, 3)]).toEqual(["failure", "success"]);

  const [shipped] = await game.packs.get("irontithe.bestiary").getDocuments({ name: "Horse" });
  const horse = await table.gm.Actor.create(shipped.toObject());
  const riding = async () => [
    maud.system.fighter.effects.flatMap(({ modifiers }) => modifiers).reduce((feet, { value }) => feet + value, 30),
    Math.round(100 * (await api.odds({ action: "attack", actor: maud, weapon: "Longsword", target })).chance),
  ];
  await rolling([], () => api.act({ actor: maud, action: "Mount", target: horse }));
  expect(await riding()).toEqual([60, 64]);
  await rolling([], () => api.act({ actor: maud, action: "Dismount" }));
  expect(await riding()).toEqual([30, 40]);
});
