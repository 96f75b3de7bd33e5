import { beforeAll, beforeEach, expect, it } from "vitest";
import { openSheet } from "../../irontithe/sheets/actor/support.ts";
import { eachGeneration } from "../../support/table.ts";
import { heads } from "./mei.ts";
import { fromPack, openDuel, seat, stateOf } from "./support.ts";

eachGeneration("Two Kingdoms at the table", (generation) => {
  let table, gm, player;
  const cardOn = (client, { id }) => client.document.querySelector(`[data-message-id="${id}"] .action-card`);
  const buttonsOn = (client, card) =>
    [...cardOn(client, card).querySelectorAll(".offer button")].map(({ dataset }) => dataset.value);
  const wordsIn = (element) => element.textContent.replace(/\s+/g, " ");
  const done = async (promise) => {
    const result = await promise;
    await table.settle();
    return result;
  };
  const press = (client, card, value) =>
    done(cardOn(client, card).querySelector(`button[data-value="${value}"]`).click());
  const undo = (message) => done(gm.api.undo({ message: message.id }));

  beforeAll(async () => {
    table = await openDuel(generation);
    [gm, player] = [seat(table.gm), seat(table.player1)];
  });

  beforeEach(async () => {
    const stacks = Object.fromEntries(Object.keys(gm.mei.system.stacks).map((key) => [key, 0]));
    const system = { stacks, counters: [], effects: [], breath: { value: null }, fortune: { value: null } };
    for (const actor of [gm.mei, gm.bandit]) await done(actor.update({ system }));
  });

  it("tosses Foundry's coins, shows their faces, and tosses again for Fortune", async () => {
    const coins = table.dice("HTHTTT", "TTHTTT");
    const card = await done(player.calls.check({ actor: player.mei, use: "charm", antipathy: "low" }));
    const faces = () =>
      [...cardOn(table.gm, card).querySelectorAll(".coin")].map(({ textContent }) => textContent).join("");
    const [roll] = card.rolls;
    expect([roll.constructor.name, roll.formula, roll.total, roll.dice[0].values]).toEqual([
      "CoinRoll",
      "6dc",
      2,
      [1, 0, 1, 0, 0, 0],
    ]);
    expect(roll.dice[0]).toBeInstanceOf(table.player1.foundry.dice.terms.Coin);
    expect([faces(), card.system.outcome]).toEqual(["HTHTTT", "failure"]);

    await press(table.player1, card, "fortune");
    expect([faces(), buttonsOn(table.player1, card)]).toEqual(["TTHTTT", ["heads", "tails"]]);
    await press(table.player1, card, "tails");
    coins.done();
    expect([card.system.outcome, card.system.lines[0].total, gm.mei.system.fortune.value]).toEqual(["success", 5, 3]);
    expect(wordsIn(cardOn(table.player1, card))).toContain("1 Fortune");
    await done(player.calls.newSession({ actor: player.mei }));
    expect(gm.mei.system.fortune.value).toBe(4);
  });

  it("offers a foe's defence to the GM alone, keeps his pools secret, and undoes the wound", async () => {
    const before = stateOf(gm.bandit);
    const coins = table.dice(heads(7, 12), heads(4, 5));
    const card = await done(player.calls.attack({ actor: player.mei, weapon: "sword", target: player.bandit }));
    expect([buttonsOn(table.gm, card), buttonsOn(table.player1, card)]).toEqual([
      ["insight", "handToHand", "acrobatics", "melee"],
      [],
    ]);
    await press(table.gm, card, "acrobatics");
    await press(table.gm, card, "pass");
    coins.done();
    expect(stateOf(gm.bandit)).toEqual({ ...before, seriousWound: 1, disabled: 1 });
    expect(gm.bandit.statuses.has("disabled")).toBe(true);
    const seen = (client) => [
      cardOn(client, card).querySelectorAll(".coin").length,
      wordsIn(cardOn(client, card)).includes("Fortitude of only 5"),
    ];
    expect([seen(table.gm), seen(table.player1)]).toEqual([
      [17, true],
      [12, false],
    ]);
    await undo(card);
    expect(stateOf(gm.bandit)).toEqual(before);
  });

  it("lets a player parry, pull through, and turn the blow with Fortune after all", async () => {
    const before = stateOf(gm.mei);
    const coins = table.dice(heads(6, 6), heads(0, 12), heads(5, 12));
    const card = await done(gm.calls.attack({ actor: gm.bandit, weapon: "Notched Sabre", target: gm.mei }));
    await done(player.api.react({ message: card.id, actor: player.mei, reaction: "melee" }));
    await done(player.api.react({ message: card.id, actor: player.mei, reaction: "Pull Through" }));
    expect(stateOf(gm.mei)).toMatchObject({ seriousWound: 1, stunned: 1, breath: 5 });
    await expect(player.calls.regatherStrength({ actor: player.mei })).rejects.toThrow(/cannot both/);
    await press(table.player1, card, "fortune");
    await press(table.player1, card, "tails");
    coins.done();
    expect(stateOf(gm.mei)).toEqual({ ...before, fortune: 3 });
    await undo(card);
    expect(stateOf(gm.mei)).toEqual(before);
  });

  it("pins, escapes and disarms", async () => {
    const coins = table.dice(
      heads(3, 8),
      heads(2, 4),
      heads(4, 4),
      heads(1, 8),
      heads(3, 8),
      heads(0, 4),
      heads(0, 11),
    );
    await done(player.calls.pin({ actor: player.mei, target: player.bandit }));
    expect(gm.bandit.statuses.has("pinned")).toBe(true);
    await expect(gm.calls.attack({ actor: gm.bandit })).rejects.toThrow(/is pinned/);
    await press(table.player1, await done(gm.calls.escape({ actor: gm.bandit })), "roll");
    expect(gm.bandit.statuses.has("pinned")).toBe(false);

    const card = await done(player.calls.disarm({ actor: player.mei, target: player.bandit, take: true }));
    await done(player.api.react({ message: card.id, actor: player.mei, reaction: "Notched Sabre" }));
    await expect(gm.calls.attack({ actor: gm.bandit, weapon: "Notched Sabre" })).rejects.toThrow(/in hand/);
    await done(player.calls.attack({ actor: player.mei, weapon: "Notched Sabre" }));
    coins.done();
    await undo(card);
    expect([stateOf(gm.mei).effects, stateOf(gm.bandit).effects]).toEqual([[], []]);
  });

  it("lets go of a pin when the pinner goes down, and takes it up again when that is undone", async () => {
    table.dice(heads(3, 8), heads(2, 4), heads(0, 6));
    await done(player.calls.pin({ actor: player.mei, target: player.bandit }));
    const pinned = [gm.bandit.statuses.has("pinned")];
    const fall = await done(gm.calls.fall({ actor: gm.mei, feet: 200 }));
    while (fall.system.status === "waiting") await press(table.player1, fall, buttonsOn(table.player1, fall).at(-1));
    pinned.push(gm.bandit.statuses.has("pinned"));
    await undo(fall);
    pinned.push(gm.bandit.statuses.has("pinned"));
    await done(gm.api.apply({ message: fall.id }));
    expect([...pinned, gm.bandit.statuses.has("pinned")]).toEqual([true, false, true, false]);
  });

  it("treats a wound, and uses up a sorcerer's sample", async () => {
    await done(gm.calls.setCondition({ actor: gm.bandit, condition: "Moderate wound" }));
    const coins = table.dice(heads(4, 8), heads(2, 10), heads(3, 8));
    const card = await done(player.calls.treat({ actor: player.mei, target: player.bandit }));
    expect([stateOf(gm.bandit).moderateWound, stateOf(gm.bandit).breath]).toEqual([undefined, 1]);
    expect(wordsIn(cardOn(table.player1, card))).toContain("10 minutes");

    const widow = await fromPack(table.gm, "Widow of the Marsh");
    const hair = widow.items.getName("Stolen Lock of Hair");
    const curse = await done(gm.calls.talent({ actor: widow, talent: "Wither", sample: hair, target: gm.mei }));
    coins.done();
    expect([hair.system.quantity, widow.system.breath.value]).toEqual([1, 6]);
    await undo(curse);
    expect([hair.system.quantity, widow.system.breath.value]).toEqual([2, 7]);
  });

  it("orders turns by heads, and offers Regather Strength when a stunned turn starts", async () => {
    await done(gm.calls.setCondition({ actor: gm.mei, condition: "stunned" }));
    const coins = table.dice("HTTT", "HHT");
    const combat = await done(gm.calls.startEncounter({ actors: [gm.mei, gm.bandit] }));
    coins.done();
    const acting = () => combat.combatants.get(combat.system.acting).name;
    expect(acting()).toBe("River Bandit");
    await done(combat.nextTurn());
    await expect(player.calls.attack({ actor: player.mei })).rejects.toThrow(/is stunned/);
    await press(table.player1, table.gm.game.messages.contents.at(-1), "regather");
    expect([acting(), gm.mei.system.stacks.stunned, gm.mei.system.breath.value]).toEqual(["Mei", 0, 5]);
    await done(combat.nextTurn());
    expect([acting(), combat.round]).toEqual(["River Bandit", 2]);
    await done(combat.delete());
  });

  it("refuses bad fields, and other rulesets", async () => {
    const { calls, mei } = gm;
    const stranger = await table.gm.Actor.create({ name: "Maud", type: "character" });
    await expect(calls.attack({ actor: mei, target: stranger })).rejects.toThrow(/ruleset/);
    await expect(calls.check({ actor: stranger, skill: "Law" })).rejects.toThrow(/ruleset/);
    await expect(calls.talent({ actor: stranger, talent: "Any" })).rejects.toThrow(/ruleset/);
    await expect(calls.check({ actor: mei, skill: "Evasion" })).rejects.toThrow(/cannot be “Evasion”/);
    await expect(calls.check({ actor: mei, skill: "Law", difficulty: -1 })).rejects.toThrow(/0 or more/);
    await expect(calls.fall({ actor: mei })).rejects.toThrow(/feet/);
    await expect(calls.attack({ actor: mei, weapon: "Spoon" })).rejects.toThrow(/Spoon/);
  });

  it("opens a dialog for every row and tile that tosses or asks", async () => {
    const { document } = table.gm;
    const shen = await fromPack(table.gm, "Doctor Shen");
    const opened = [];
    for (const [tab, keys] of [
      ["actions", ["pin", "throw", "disarm", "escape", "treat", "fall", "poison"]],
      ["skills", ["charm", "hide", "geomancy"]],
      ["powers", ["Call Lightning", "Quiet the Mind"].map((name) => shen.items.getName(name).id)],
    ]) {
      await done(shen.sheet.render({ force: true, tab }));
      for (const key of keys) {
        await done(shen.sheet.element.querySelector(`[data-tab=${tab}] [data-key="${key}"] [data-action=use]`).click());
        opened.push(wordsIn(document.querySelector(".roll-dialog .window-title")).replace("Doctor Shen: ", ""));
        await done(document.querySelector(".roll-dialog [data-action=cancel]").click());
      }
    }
    expect(opened.join(", ")).toBe(
      "Pin, Throw or trip, Disarm, Break free, Treat a wound, Fall, Give poison, Charm, Hide, Geomancy, Call Lightning, Quiet the Mind",
    );
    await shen.sheet.close();
  });

  it("builds its ready characters to the budgets", async () => {
    for (const name of ["Lin, the Autumn Heron", "Doctor Shen"]) {
      const { sheet, prototypeToken } = await fromPack(table.gm, name);
      await done(sheet.render({ force: true, tab: "skills" }));
      const spent = [...sheet.element.querySelectorAll("[data-section=budgets] b")].map(wordsIn);
      expect([spent, prototypeToken.actorLink]).toEqual([["16 of 16", "2 of 2", "32 of 32"], true]);
      await sheet.close();
    }
  });

  it("flags a seventh language, and opens whole with its packs hidden once switched off", async () => {
    const { game } = table.gm;
    const visible = () =>
      ["two-kingdoms", "two-kingdoms-rules"].map((name) => game.packs.get(`irontithe.${name}`).visible);
    expect(visible()).toEqual([true, true]);
    await done(game.settings.set("irontithe", "twoKingdoms", false));
    expect(visible()).toEqual([false, false]);

    const { sheet } = gm.mei;
    await gm.mei.update({ system: { languages: ["A", "B", "C", "D"], scripts: ["A", "B"] } });
    await done(sheet.render({ force: true, tab: "gear" }));
    const picks = () => sheet.element.querySelector("[data-figure=picks]");
    expect([wordsIn(picks()), picks().matches(".warning")]).toEqual(["Known 6 of 6", false]);
    await done(gm.mei.update({ system: { scripts: ["A", "B", "C"] } }));
    expect(picks().matches(".warning")).toBe(true);
  });
});

it("keeps a hexagram that is typed for a skill, and shows it as text in that skill's tooltip", async () => {
  const table = await openDuel(14);
  const sheet = await openSheet(table, table.player1, seat(table.player1).mei, "skills");
  await sheet.edit();
  await sheet.click('[data-key="pair athletics"] [data-action=expand]');
  await sheet.enter('[data-what="athletics.hexagram"]', "15 <b>");
  await sheet.edit();
  expect(seat(table.gm).mei.system.skills.athletics.hexagram).toBe("15 <b>");
  const tipped = sheet.all('[data-tooltip-html*="Hexagram"]');
  expect(tipped.map((one) => one.closest("[data-key]").dataset.key)).toEqual([expect.stringContaining("athletics")]);
  expect(tipped[0].dataset.tooltipHtml).toContain("Hexagram 15 &lt;b&gt;");
});
