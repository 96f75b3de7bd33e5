// Goblins of 30 Wounds stand at 5, 2, at 5, 8 and at 5, 14. A spell of 9 damage takes 7 past their Mitigation of 2.
import { expect, it } from "vitest";
import { seat, woundsOf } from "../../support/skirmish.ts";
import { eachGeneration } from "../../support/table.ts";
import { openScenery } from "./scenery-support.ts";

const drawn = ({ document }, kind) => document.querySelectorAll(`#hud [data-kind=${kind}]`).length;
const labelsOf = (actor) => actor.system.effects.map(({ label }) => label);

eachGeneration("what abilities do on the map", (generation) => {
  it("catches by shape, stops at walls, and shows everyone the area", async () => {
    const { table, gm, scene, goblins, maud, cast, walk, undo, done } = await openScenery(generation);
    const caught = async (...args) => {
      const card = await cast(...args);
      const hurt = [woundsOf(maud) < 23, ...goblins.map(({ actor }) => woundsOf(actor) < 30)];
      await undo(card);
      return hurt.map(Number).join("");
    };
    await walk(goblins[1], 6, 5, "displace");
    expect(await caught("Blast", 6, 3, table.player2)).toBe("1110");
    expect([drawn(gm, "area"), drawn(table.player2, "area")]).toEqual([1, 1]);
    expect([await caught("Fan", 5, 2), await caught("Ray", 5, 2), await caught("Fan", 15, 2)]).toEqual([
      "1110",
      "1100",
      "0000",
    ]);
    await done(() => scene.createEmbeddedDocuments("Wall", [{ c: [0, 400, 2000, 400] }]));
    expect(await caught("Blast", 6, 3)).toBe("1100");
    await expect(cast("Blast", 6, 5)).rejects.toThrow("A wall stops Blast");
    await done(() => gm.game.settings.set("irontithe", "mapRules", { areas: false }));
    expect(await caught("Blast", 6, 3)).toBe("1110");
    await expect(cast("Blast", 10, 19)).rejects.toThrow("85 ft away, and Blast reaches 60 ft");
  });

  it("leaves a zone that acts once a turn and goes with its duration, while the GM views another scene", async () => {
    const { gm, scene, goblins, cast, walk, undo, next, done } = await openScenery(generation);
    await done(async () => (await gm.Scene.create({ name: "Elsewhere" })).view());
    await undo(await cast("Embers", 8, 8));
    expect(scene.regions.size).toBe(0);
    await cast("Embers", 8, 8);
    const [, walker] = goblins;
    await next();
    await walk(walker, 12, 8);
    expect([scene.regions.size, woundsOf(walker.actor)]).toEqual([1, 23]);
    const cards = gm.game.messages.size;
    await walk(walker, 8, 8);
    expect([woundsOf(walker.actor), gm.game.messages.size]).toEqual([23, cards]);
    await next();
    await next();
    expect(woundsOf(walker.actor)).toBe(16);
    await next();
    await next();
    expect([scene.regions.size, woundsOf(walker.actor)]).toEqual([0, 16]);
  });

  it("keeps a cloud's modifiers to those inside, and lets nothing outlive the cloud or its caster", async () => {
    const { gm, scene, goblins, isolde, cast, walk, done } = await openScenery(generation);
    const [, victim] = goblins;
    await cast("Fog", 5, 8);
    expect(labelsOf(victim.actor)).toEqual(["Fog"]);
    await walk(victim, 9, 8, "displace");
    expect(labelsOf(victim.actor)).toEqual([]);
    await done(() => scene.regions.contents[0].delete());
    expect([labelsOf(isolde), scene.regions.size]).toEqual([[], 0]);

    await cast("Fog", 9, 8);
    const twin = await done(() => gm.Actor.create({ ...isolde.toObject(), name: "Twin" }));
    await done(() => scene.createEmbeddedDocuments("Region", [scene.regions.contents[0].toObject()]));
    expect([labelsOf(twin), labelsOf(victim.actor), scene.regions.size]).toEqual([[], ["Fog"], 1]);
    await done(() => isolde.delete());
    expect([labelsOf(victim.actor), scene.regions.size]).toEqual([[], 0]);
  });

  it("shows players nothing when a hidden token walks into a zone", async () => {
    const { table, goblins, cast, walk, next, done } = await openScenery(generation);
    await cast("Embers", 8, 8, table.player2);
    await next();
    await done(() => goblins[1].update({ hidden: true }));
    const seen = () => table.player2.document.querySelector("#chat").textContent;
    const before = seen();
    await walk(goblins[1], 8, 8);
    expect([woundsOf(goblins[1].actor), seen()]).toEqual([23, before]);
  });

  it("ends a sustained spell when its caster's token is deleted", async () => {
    const { api, goblins, maud, done } = await openScenery(generation, ["gm"]);
    const system = { tn: 2, range: 60, sustained: true, modifiers: [{ stat: "toHit", value: "-1" }] };
    await goblins[0].actor.createEmbeddedDocuments("Item", [{ type: "spell", name: "Curse", system }]);
    await done(() => api.cast({ actor: goblins[0], spell: "Curse", targets: [maud] }));
    expect(labelsOf(maud)).toContain("Curse");
    await done(() => goblins[0].delete());
    expect(labelsOf(maud)).not.toContain("Curse");
  });

  it("names a zone on everyone's map while it lasts", async () => {
    const { table, cast, undo } = await openScenery(generation);
    const names = () =>
      [table.gm, table.player2].map(
        ({ document }) => document.querySelector("#hud [data-kind=zone] + text")?.textContent,
      );
    const card = await cast("Embers", 12, 4);
    await expect.poll(names).toEqual(["Embers", "Embers"]);
    await undo(card);
    await expect.poll(names).toEqual([undefined, undefined]);
  });

  it("summons onto the caster's side, for the caster's player, with no AP until the next turn", async () => {
    const { table, gm, scene, combat, admit, cast, undo, next, done } = await openScenery(generation);
    await admit("Grey Wolf");
    const census = () => [gm.game.actors.size, scene.tokens.size, combat.combatants.size];
    const wolves = () => table.player2.game.scenes.active.tokens.filter(({ name }) => name.startsWith("Grey Wolf"));
    const before = census();
    await undo(await cast("Call", 12, 4));
    expect(census()).toEqual(before);

    await cast("Call", 12, 4, table.player2);
    expect(wolves().map(({ actor }) => [actor.isOwner, actor.system.ap.value])).toEqual(Array(2).fill([true, 0]));
    const [first, second] = wolves().map(({ _source: { x, y } }) => [x, y]);
    expect([first, Math.hypot(second[0] - 1200, second[1] - 400)]).toEqual([[1200, 400], 100]);
    await next();
    expect(wolves()[0].actor.system.ap.value).toBe(0);
    await next();
    expect(wolves()[0].actor.system.ap.value).toBeGreaterThan(0);
    for (const { id } of wolves()) await done(() => scene.tokens.get(id).delete());
    expect([census(), labelsOf(seat(gm).isolde)]).toEqual([before, []]);
  });

  it("lets a player summon only what the GM or a shipped spell has opened to them", async () => {
    const { table, gm, api, goblins, admit, cast, done } = await openScenery(generation);
    const { isolde } = seat(table.player2);
    const results = [{ do: "summon", what: "Ash Priest" }];
    const priests = () => gm.game.scenes.active.tokens.filter(({ name }) => name.startsWith("Ash Priest"));
    await done(() => isolde.items.getName("Call").update({ system: { results } }));
    const call = () => cast("Call", 12, 4, table.player2);
    await expect(call()).rejects.toThrow("Observer");
    await admit("Ash Priest", 0);
    await expect(call()).rejects.toThrow("Observer");
    const placed = { by: isolde.uuid, serial: 1, summons: ["Ash Priest"] };
    await done(() => isolde.update({ "system.effects": [{ id: "forged", label: "Forged", placed }] }));
    expect(priests()).toEqual([]);
    await done(() => isolde.update({ "system.effects": [] }));

    const system = { tn: 2, range: 30, results };
    await goblins[0].actor.createEmbeddedDocuments("Item", [{ type: "spell", name: "Rite", system }]);
    await done(() => api.cast({ actor: goblins[0], spell: "Rite", override: true }));
    expect(priests().map(({ actor }) => actor.hasPlayerOwner)).toEqual([false]);

    const pack = gm.game.packs.get("irontithe.spells");
    await pack.configure({ locked: false });
    await done(() => gm.Item.create({ type: "spell", name: "Rite", system }, { pack: pack.collection }));
    await done(() => table.player2.reload());
    await call();
    expect(priests().map(({ actor }) => actor.hasPlayerOwner)).toEqual([false, true]);
  });

  it("brings a summons back as it stood when its end is undone, but makes a new one afresh", async () => {
    const { gm, api, scene, combat, isolde, admit, cast, walk, undo, done } = await openScenery(generation);
    const full = woundsOf(await admit("Grey Wolf"));
    const wolves = () => scene.tokens.filter(({ name }) => name.startsWith("Grey Wolf"));
    const states = () => wolves().map(({ id, actor, _source: { x, y } }) => [id, actor.id, x, y, woundsOf(actor)]);
    const first = await cast("Call", 12, 4);
    const [hurt, lost] = wolves();
    await done(() => hurt.actor.update({ "system.wounds.value": 2 }));
    await walk(hurt, 14, 9, "displace");
    await done(() => lost.delete());
    const before = states();
    const fell = () => done(() => api.cast({ actor: isolde, spell: "Blast", targets: [isolde], override: true }));
    await done(() => isolde.update({ "system.wounds.value": 1 }));
    const blow = await fell();
    expect(wolves()).toEqual([]);
    await undo(blow);
    expect([states(), combat.combatants.some(({ tokenId }) => tokenId === hurt.id)]).toEqual([before, true]);

    const again = await fell();
    await undo(first);
    await undo(again);
    await cast("Call", 12, 4, gm);
    expect(wolves().map(({ actor }) => woundsOf(actor))).toEqual([full, full]);
  });

  it("sustains a spell on a hidden bearer as on empty ground, and frees the bearer when it ends", async () => {
    const { table, goblins, isolde, afflict, cast, undo, done } = await openScenery(generation);
    const [, lurker] = goblins;
    const onEmptyGround = await cast("Chill", 8, 8, table.player2);
    const sustained = JSON.stringify(isolde.system.effects);
    await undo(onEmptyGround);
    await done(() => lurker.update({ hidden: true }));
    await cast("Chill", 5, 8, table.player2);
    expect([labelsOf(lurker.actor), JSON.stringify(isolde.system.effects)]).toEqual([["Chill"], sustained]);
    await done(() => afflict(isolde, "unconscious"));
    expect(labelsOf(lurker.actor)).toEqual([]);
  });

  it("lights a torch that burns down, goes out when given away, and leaves the GM's own light alone", async () => {
    const { table, gm, api, scene, maud, cast, undo, done } = await openScenery(generation);
    const token = scene.tokens.getName("Maud");
    const torch = maud.items.getName("Torch");
    await token.update({ light: { dim: 5 } });
    await torch.update({ system: { quantity: 2 } });
    const use = () => done(() => api.act({ actor: maud, action: "Torch", override: true }));
    const wait = (minutes) => done(() => gm.game.time.advance(minutes * 60));
    const dim = () => table.player2.game.scenes.active.tokens.getName("Maud").light.dim;
    const card = await use();
    expect([dim(), token._source.light.dim]).toEqual([20, 5]);
    await undo(card);
    expect(dim()).toBe(5);

    await use();
    await wait(40);
    await use();
    await wait(600);
    await use();
    await wait(19);
    expect(dim()).toBe(20);
    await wait(1);
    expect([dim(), torch.system.quantity]).toEqual([5, 1]);
    await use();
    await wait(59);
    expect(dim()).toBe(20);
    await done(() => torch.delete());
    expect(dim()).toBe(5);

    const { sight } = scene.tokens.getName("Isolde").toObject();
    const owl = await cast("Owl");
    expect(scene.tokens.getName("Isolde").sight.range).toBe(60);
    await undo(owl);
    expect(scene.tokens.getName("Isolde").sight.range).toBe(sight.range);
  });

  it("draws an aura round its token, but not round one that is hidden", async () => {
    const { table, scene, walk, done } = await openScenery(generation);
    const token = scene.tokens.getName("Maud");
    const left = () =>
      Math.min(
        ...[
          ...table.player2.document
            .querySelector("[data-kind=aura]")
            .getAttribute("points")
            .matchAll(/(-?\d+),/g),
        ].map(([, x]) => Number(x)),
      );
    const before = left();
    await walk(token, 7, 2, "displace");
    expect(left() - before).toBe(300);
    await done(() => token.update({ hidden: true }));
    expect([drawn(table.gm, "aura"), drawn(table.player2, "aura")]).toEqual([1, 0]);
  });
});
