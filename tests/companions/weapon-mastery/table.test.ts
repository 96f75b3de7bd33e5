import { expect, it } from "vitest";
import { cardOn, offersOn, openCompanion } from "../../support/companions.ts";
import { eachGeneration } from "../../support/table.ts";

const CAST = {
  type: "weaponMastery",
  pack: "weapon-mastery-actors",
  names: ["Brenna Holt", "Ilvane Reed", "Toll-Road Lancer", "Masked Duellist", "Gaol Warden"],
};

const stateOf = (actors) => JSON.stringify(actors.map(({ system }) => system.state()));
const poolsOf = ({ system: { hp, cb } }) => [hp.value, cb.value];

async function open(generation, users) {
  const table = await openCompanion({ ...CAST, generation, users });
  /** Makes a call on one client, with exactly these dice. */
  table.play = async (user, name, fields, ...faces) => {
    const dice = table.dice(...faces);
    const { api } = table[user].game.system;
    const named = (value) =>
      Array.isArray(value) ? value.map(named) : value?.documentName === "Actor" && user !== "gm" ? value.uuid : value;
    const result = await (["react", "undo"].includes(name) ? api : api.weaponMastery)[name](
      Object.fromEntries(Object.entries(fields).map(([key, value]) => [key, named(value)])),
    );
    await table.settle();
    dice.done();
    return result;
  };
  return table;
}

eachGeneration("Weapon Mastery", (generation) => {
  it("applies a hit, keeps a foe's numbers secret, offers reactions to their owners, and undoes each card", async () => {
    const table = await open(generation, ["gm", "player1"]);
    const { play, gm, player1 } = table;
    const { actors } = table.seat(gm);
    const [brenna, , lancer, duellist] = actors;
    const before = stateOf(actors);
    const undoes = async (card) => {
      await play("gm", "undo", { message: card.id });
      expect(stateOf(actors)).toBe(before);
    };

    const blow = await play("player1", "attack", { actor: brenna, targets: [lancer], burning: true }, 4, 3, 2);
    expect([poolsOf(brenna), poolsOf(lancer)]).toEqual([
      [34, 9],
      [3, 8],
    ]);
    expect([blow.rolls[0].constructor.name, 17 - blow.rolls[0].total]).toEqual(["WeaponMasteryRoll", 7]);
    expect([gm, player1].map((client) => cardOn(client, blow).querySelector(".against")?.textContent)).toEqual([
      "AC 7",
      undefined,
    ]);
    await undoes(blow);

    const thrust = await play("gm", "attack", { actor: lancer, targets: [brenna] }, 18);
    expect([offersOn(player1, thrust), cardOn(player1, thrust).textContent.includes("THAC0")]).toEqual([
      ["deflect", "pass"],
      false,
    ]);
    await play("player1", "react", { message: thrust.id, actor: brenna, reaction: "Deflect" }, 10);
    expect([thrust.system.outcome, poolsOf(brenna)]).toEqual(["failure", [34, 11]]);
    await undoes(thrust);

    const swing = await play("player1", "attack", { actor: brenna, targets: [duellist] }, 2);
    expect([offersOn(gm, swing), offersOn(player1, swing)]).toEqual([["riposte", "pass"], []]);
    await play("gm", "react", { message: swing.id, actor: duellist, reaction: "Riposte" }, 15);
    await play("player1", "react", { message: swing.id, actor: brenna, reaction: "Pass" }, 6);
    expect([poolsOf(brenna), poolsOf(duellist)]).toEqual([
      [28, 12],
      [22, 9],
    ]);
    await undoes(swing);
  });

  it("runs rounds: the fee, a stun that ends, bleeding, and the check at 0 CB", async () => {
    const table = await open(generation, ["gm"]);
    const { play } = table;
    const [brenna, , lancer] = table.seat(table.gm).actors;
    const combat = await play("gm", "startEncounter", { actors: [brenna, lancer] }, 6, 1);
    const next = async (...faces) => {
      const dice = table.dice(...faces);
      await combat.nextTurn();
      await table.settle();
      dice.done();
    };
    await play("gm", "surge", { actor: brenna });
    await expect(play("gm", "pommelStrike", { actor: brenna, targets: [lancer] })).rejects.toThrow("5 ft away");
    await lancer.token.update({ x: 200, y: 300 });
    const card = await play("gm", "pommelStrike", { actor: brenna, targets: [lancer], surge: true }, 15, 1, 2);
    await play("gm", "react", { message: card.id, actor: lancer, reaction: "Endurance Save" }, 3);
    expect([poolsOf(brenna), poolsOf(lancer), lancer.statuses.has("stunned")]).toEqual([[34, 11], [7, 8], true]);
    await next();
    await expect(play("gm", "attack", { actor: lancer, targets: [brenna] })).rejects.toThrow("is Stunned");
    await play("gm", "setCondition", { actor: lancer, condition: "Bleeding" });
    await lancer.modifyTokenAttribute("cb", 0, false, true);
    expect(lancer.statuses.has("winded")).toBe(true);
    await next(2, 12);
    expect([combat.round, poolsOf(lancer), [...lancer.statuses].sort()]).toEqual([
      2,
      [5, 0],
      ["bleeding", "exhausted"],
    ]);
    await play("gm", "surge", { actor: brenna });
    await expect(play("gm", "rest", { actor: lancer })).rejects.toThrow("during an encounter");
    await combat.delete();
    const rested = await play("gm", "rest", { actor: lancer });
    expect([poolsOf(brenna), poolsOf(lancer)]).toEqual([
      [34, 10],
      [5, 8],
    ]);
    expect(cardOn(table.gm, rested).textContent).toContain("6 Turns");
  });

  it("takes a student through the Trial, and undoes its steps", async () => {
    const table = await open(generation, ["gm"]);
    const { play } = table;
    const [, ilvane] = table.seat(table.gm).actors;
    const health = () => [ilvane.system.hp.value, ilvane.system.hp.max];
    await ilvane.update({ system: { load: 801 } });
    const fast = await play("gm", "trialFast", { actor: ilvane, days: 7 }, 11, 11, 1, 1, 1, 1, 1);
    expect(health()).toEqual([13, 13]);
    const duel = await play("gm", "trialDuel", { actor: ilvane }, 1, 1, 1, 1, 1, 1, 1);
    expect(health()).toEqual([15, 15]);
    await ilvane.update({ system: { reserve: "int" } });
    expect(ilvane.system.cb.max).toBe(18);
    await play("gm", "undo", { message: duel.id });
    expect([health(), ilvane.system.cb.max]).toEqual([[13, 13], 6]);
    await play("gm", "undo", { message: fast.id });
    expect(health()).toEqual([15, 15]);
  });

  it("locks a player's choices, makes hybrids, gathers a whirl's targets, and refuses what it should", async () => {
    const table = await open(generation);
    const { play, gm, player2 } = table;
    const [brenna, ilvane, lancer, duellist] = table.seat(gm).actors;
    const [, theirs] = table.seat(player2).actors;
    await theirs.items.getName("Internal Style").update({ system: { mental: "wis" } });
    await theirs.update({ system: { reserve: "wis" } });
    expect([theirs.items.getName("Internal Style").system.mental, theirs.system.reserve]).toEqual(["int", "flat"]);
    const vowed = theirs.items.getName("Internal Style");
    const { name } = vowed.system.weapon;
    await vowed.update({ system: { weapon: { name: "Another" } } });
    await vowed.delete();
    expect(theirs.items.get(vowed.id).system.weapon.name).toBe(name);

    const hybrid = await play("player2", "createHybrid", {
      actor: ilvane,
      dice: "Internal Style",
      effects: "reactive",
      synergy: "Echo",
    });
    await play("player2", "wield", { actor: ilvane, style: hybrid });
    await expect(play("player2", "attack", { actor: ilvane })).rejects.toThrow("Hidden School");
    await hybrid.update({ system: { hybrid: { hiddenSchool: true } } });
    await play("player2", "attack", { actor: ilvane }, 10, 6);

    await play("gm", "whirlwindStrike", { actor: ilvane, override: true }, 20, 6);
    expect([poolsOf(lancer)[0], poolsOf(brenna)[0], poolsOf(duellist)[0]]).toEqual([6, 34, 22]);

    const stranger = await gm.Actor.create({ name: "Maud", type: "character" });
    await expect(play("gm", "attack", { actor: brenna, targets: [stranger] })).rejects.toThrow(/ruleset/);
    await expect(play("gm", "wield", { actor: stranger, style: "hard" })).rejects.toThrow(/ruleset/);
    await expect(play("player2", "wield", { actor: brenna, style: "soft" })).rejects.toThrow("Brenna");
    await expect(play("gm", "save", { actor: brenna, save: "Fear" })).rejects.toThrow("deathRay");
    await expect(play("gm", "task", { actor: brenna, length: 0 })).rejects.toThrow("from 1 to");
  });

  it("loads every entry, hides its packs when off, and still opens an actor whole", async () => {
    const { gm, settle, seat } = await open(generation, ["gm"]);
    const packs = gm.game.packs.filter(({ collection }) => collection.includes("weapon-mastery"));
    const counts = await Promise.all(packs.map(async (pack) => (await pack.getDocuments()).length));
    expect([counts, packs.map(({ visible }) => visible)]).toEqual([
      [15, 5, 1],
      [true, true, true],
    ]);
    await gm.game.settings.set("irontithe", "weaponMastery", false);
    const [brenna] = seat(gm).actors;
    await brenna.sheet.render({ force: true });
    await settle();
    expect(packs.map(({ visible }) => visible)).toEqual([false, false, false]);
    expect(brenna.sheet.element.querySelector("[data-stat=ac] b").textContent).toBe("5");
    expect(brenna.sheet.element.textContent).not.toContain("IRONTITHE");
  });

  it("warns a Chaotic student of Control, and blends two styles from the sheet", async () => {
    const { gm, settle, seat } = await open(generation, ["gm"]);
    const [, , lancer] = seat(gm).actors;
    const styles = await gm.game.packs.get("irontithe.weapon-mastery").getDocuments();
    const sheet = await lancer.sheet.render({ force: true });
    await sheet._onDropItem(
      {},
      styles.find(({ name }) => name === "Control Style"),
    );
    for (const selector of ["[data-tab=skills][data-action]", "[data-item-id] [data-action=expand]"]) {
      sheet.element.querySelector(selector).click();
      await settle();
    }
    expect(sheet.element.querySelector("[data-section=warnings]").textContent).toContain("Chaotic");
    const select = sheet.element.querySelector("[data-change=blend]");
    select.selectedIndex = 1;
    select.dispatchEvent(new gm.Event("change", { bubbles: true }));
    await settle();
    expect(lancer.items.getName("Linear and Control Hybrid").system.ranks.skilled).toMatchObject({
      primary: "1d8+1",
      savePenalty: 2,
    });
  });

  it("lends breath for an encounter, sells Deep Breath from the sheet, and measures an Iron Vortex's stride", async () => {
    const table = await open(generation, ["gm"]);
    const { play, gm, settle } = table;
    const [brenna, , lancer] = table.seat(gm).actors;
    const breath = () => `${brenna.system.cb.value}/${brenna.system.cb.max}`;
    const { element } = await brenna.sheet.render({ force: true });
    element.querySelector("[data-tab=powers][data-action]").click();
    await settle();
    const silver = () => element.querySelector("[data-change=silver]");
    Object.assign(silver(), { value: "1200" }).dispatchEvent(new gm.Event("change", { bubbles: true }));
    await settle();
    const course = await play("gm", "deepBreath", { actor: brenna });
    expect([breath(), silver().value]).toEqual(["14/14", "200"]);
    await play("gm", "undo", { message: course.id });
    expect([breath(), silver().value]).toEqual(["12/12", "1200"]);

    await brenna.items.getName("Hard Style").update({ system: { specials: { vortex: "basic" } } });
    const token = gm.game.scenes.active.tokens.getName(brenna.name);
    const combat = await play("gm", "startEncounter", { actors: [token, lancer] }, 6, 1);
    expect(breath()).toBe("13/13");
    const stalled = [];
    for (const squares of [3, 4]) {
      await token.update({ y: token._source.y + squares * 100 });
      await combat.nextRound();
      stalled.push(brenna.system.state().counters["encounter:stalled"]);
    }
    await combat.delete();
    expect([stalled, breath()]).toEqual([[1, undefined], "12/12"]);
  });
});
