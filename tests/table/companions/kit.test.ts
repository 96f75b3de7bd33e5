import { existsSync } from "node:fs";
import { expect, it } from "vitest";
import manifest from "../../../system.json";
import { CAST } from "../../companions/six-attributes/support.ts";
import { openCompanion } from "../../support/companions.ts";
import { DIST } from "../../support/paths.ts";
import { MAUD } from "../../support/skirmish.ts";
import { eachGeneration, openTable } from "../../support/table.ts";
import { FOE, HERO, openFight, RULESETS } from "./support.ts";

async function offered(client, documentName) {
  const asked = client[documentName].implementation.createDialog();
  await client.table.settle();
  const dialog = [...client.foundry.applications.instances.values()].at(-1);
  const types = [...dialog.element.querySelectorAll('[name="type"] option')].map(({ value }) => value);
  await dialog.close();
  await asked;
  return types.sort();
}

async function packsOn({ ui }) {
  await ui.compendium.render({ force: true });
  return [...ui.compendium.element.querySelectorAll("[data-pack]")].map(({ dataset }) => dataset.pack.split(".")[1]);
}

eachGeneration("companion rulesets", (generation) => {
  it("leave no trace until one is switched on", async () => {
    const { gm, settle } = await openTable({ generation });
    const own = new Set(manifest.packFolders[0].packs);
    expect(await offered(gm, "Actor")).toEqual(["character", "container", "creature"]);
    expect(await offered(gm, "Item")).toHaveLength(11);
    expect((await packsOn(gm)).filter((name) => !own.has(name))).toEqual([]);
    await gm.game.settings.set("irontithe", "sixAttributes", true);
    await settle();
    expect(await offered(gm, "Actor")).toEqual(["character", "container", "creature", "sixAttributes"]);
    expect((await packsOn(gm)).filter((name) => !own.has(name))).toHaveLength(3);
  });

  it("keep their actors whole when switched off", async () => {
    const table = await openCompanion({ ...CAST, generation, users: ["gm"] });
    await table.gm.game.settings.set("irontithe", CAST.type, false);
    const later = await openTable({ generation, world: table.snapshot() });
    const sheet = await later.gm.game.actors.getName("Brother Odo").sheet.render({ force: true });
    expect(sheet.element.textContent).toContain("Quarterstaff");
  });

  it("refuse an action across rulesets, in either direction", async () => {
    const table = await openCompanion({ ...CAST, generation, users: ["gm"] });
    const { api, actors } = table.seat(table.gm);
    const main = table.gm.game.system.api;
    const maud = await main.importActor(MAUD);
    await expect(api.attack({ actor: actors[0], targets: [maud] })).rejects.toThrow(/ruleset/);
    await expect(api.attack({ actor: maud, targets: [actors[0]] })).rejects.toThrow(/ruleset/);
    await expect(main.attack({ actor: maud, weapon: "Longsword", targets: [actors[0]] })).rejects.toThrow(/ruleset/);
    await expect(api.juggle({ actor: actors[0] })).rejects.toThrow("juggle");
    expect(table.gm.game.messages.filter(({ type }) => type === "action")).toEqual([]);
  });

  it("start each turn once, however the GM steps, and pass over the fallen", async () => {
    const table = await openCompanion({ ...CAST, generation, users: ["gm", "player1"] });
    const { api, actors } = table.seat(table.gm);
    table.dice([6, 6, 6], [4, 4], [1, 1]);
    const combat = await api.startEncounter({ actors });
    const position = () => [combat.round, combat.combatant.name];
    await api.roll({ actor: actors[0], ability: "Bow" });
    await Promise.all([combat.nextTurn(), combat.nextTurn()]);
    expect(position()).toEqual([1, "Brother Odo"]);
    await table.settle();
    await expect(table.player1.game.combat.nextTurn()).rejects.toThrow();
    await combat.previousTurn();
    await expect(api.roll({ actor: actors[0], ability: "Bow" })).rejects.toThrow("all the actions");
    await actors[2].modifyTokenAttribute("health", 0);
    await combat.nextTurn();
    await combat.nextTurn();
    expect(position()).toEqual([2, "Ysolt the Archer"]);
  });

  it("put a sheet's row on the hotbar", async () => {
    const table = await openCompanion({ ...CAST, generation, users: ["gm"] });
    const { gm } = table;
    const irontithe = {
      ruleset: CAST.type,
      kind: "roll",
      what: "bow",
      actor: table.seat(gm).actors[0].uuid,
      name: "Bow",
      img: "",
    };
    gm.Hooks.call("hotbarDrop", gm.ui.hotbar, { irontithe }, 1);
    await table.settle();
    void gm.game.macros.get(gm.game.user.hotbar[1]).execute();
    await table.settle();
    expect(gm.document.querySelector(".irontithe .window-title").textContent).toBe("Ysolt the Archer: Bow");
  });

  it("read a macro's names as the sheet writes them, and say what is wrong with a bad call", async () => {
    const { gm } = await openTable({ generation });
    const { weaponMastery, twoKingdoms } = gm.game.system.api;
    const [fighter, hero] = await gm.Actor.createDocuments(
      ["weaponMastery", "twoKingdoms"].map((type) => ({ name: "Ash", type })),
    );
    const cards = [
      await weaponMastery.check({ actor: fighter, ability: "Strength" }),
      await twoKingdoms.check({ actor: hero, use: "Chase on foot" }),
    ];
    expect(cards.map(({ system }) => gm.game.i18n.localize(system.title))).toEqual(["Strength check", "Chase on foot"]);
    await expect(twoKingdoms.startEncounter({})).rejects.toThrow("needs some actors");
    await expect(twoKingdoms.talent({ actor: hero })).rejects.toThrow("Say which");
    await expect(twoKingdoms.setCondition({ actor: hero, condition: "Cross" })).rejects.toThrow(/^condition/);
    await expect(twoKingdoms.setCondition({ actor: fighter, condition: "Stunned" })).rejects.toThrow("ruleset");
  });

  it("call a pinner by their token's name when the pinned break free", async () => {
    const table = await openFight(RULESETS[1], { generation, users: ["gm"] });
    const { api, actors } = table.seat(table.gm);
    const token = table.gm.game.scenes.active.tokens.getName(actors[HERO].name);
    await token.update({ name: "Old Woman" });
    await table.finish(api.pin({ actor: token, target: actors[FOE] }));
    const card = await api.escape({ actor: actors[FOE] });
    expect(card.system.people.map(({ name }) => name)).toEqual(["River Bandit", "Old Woman"]);
  });
});

it("ships every ruleset's token, and its conditions' icons with their counts", async () => {
  const { gm } = await openTable();
  const actors = await gm.Actor.createDocuments(
    Object.keys(manifest.documentTypes.Actor).map((type) => ({ name: type, type })),
  );
  const files = actors.flatMap(({ system: { definition } }) => [
    `tokens/${definition.icon}`,
    ...definition.statuses.map(({ icon, stacking }) => `icons/${icon}${stacking ? "-2" : ""}`),
  ]);
  expect(files.length).toBeGreaterThan(20);
  expect([...files].filter((file) => !existsSync(`${DIST}/${file}.svg`))).toEqual([]);
});
