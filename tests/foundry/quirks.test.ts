// Behaviour of the real Foundry that is easy to overlook. docs/contributing/foundry-api.md gives the source of each.
import { afterAll, beforeAll, expect, it } from "vitest";
import { unpack } from "../../src/table/actions/packing.ts";
import { openSkirmish, seat } from "../support/skirmish.ts";
import { eachGeneration } from "../support/table.ts";

eachGeneration("Foundry's quirks", (generation) => {
  let table;
  beforeAll(async () => {
    table = await openSkirmish({ generation, users: ["gm", "assistant", "player1"] });
  });
  afterAll(() => table.close());

  it("measures from where a token is going, while it is still on its way", async () => {
    const { api, maud, goblins } = seat(table.gm);
    const [near, , far] = goblins;
    const swing = async (target) => {
      const card = await api.attack({ actor: maud, weapon: "Longsword", targets: [target] });
      return unpack(card.system.action).participants[0].bearings[target.actor.uuid].feet;
    };
    await far.update({ x: near.x - 200, y: near.y });
    expect(far.y).not.toBe(near.y);
    expect(await swing(far)).toBe(5);
  });

  it("gives roll data before an actor's figures are derived, when V14 asks for it", async () => {
    const { Actor } = table.gm;
    const early = [];
    class Probed extends Actor.implementation {
      prepareEmbeddedDocuments() {
        super.prepareEmbeddedDocuments();
        early.push(this.getRollData().physique);
      }
    }
    const actor = new Probed({ type: "character", name: "Wat", system: { characteristics: { physique: 3 } } });
    expect(early).toEqual([3]);
    expect(actor.system.prepared).toBe(true);
  });

  it("keeps a blind card without dice from its author", async () => {
    const { api, maud } = seat(table.player1);
    const card = await api.act({ actor: maud, action: "Sprint", visibility: "blind" });
    await table.settle();
    expect(card.isRoll).toBe(false);
    expect([card, seat(table.gm).card(card)].map(({ isContentVisible }) => isContentVisible)).toEqual([false, true]);
  });

  it("finds the GM again after a dropped line", async () => {
    const { Hooks, game } = table.player1;
    const gms = game.users.filter(({ isGM, active }) => isGM && active);
    for (const connected of [false, true]) for (const gm of gms) Hooks.callAll("userConnected", gm, connected);
    await table.settle();
    const { api, maud } = seat(table.player1);
    const card = await api.test({ actor: maud, skill: "Physique" });
    expect(game.users.get(card._stats.lastModifiedBy).isGM).toBe(true);
  });

  it("bears an update to an encounter that is not in view", async () => {
    const { Combat, ui } = table.gm;
    const [viewed, other] = await Combat.implementation.createDocuments([{ active: true }, {}]);
    await other.update({ system: { terrain: "" }, sort: 1 });
    await table.settle();
    expect(ui.combat.viewed).toBe(viewed);
  });

  it("gives a new character a token that can see and stays upright", async () => {
    const { prototypeToken } = await table.gm.Actor.create({ type: "character", name: "Wat" });
    expect(prototypeToken).toMatchObject({ actorLink: true, lockRotation: true, sight: { enabled: true } });
  });

  it("marks no field as the GM's only, since V14 would then let no player create such a document", () => {
    expect(JSON.stringify(table.system.manifest)).not.toContain("gmOnlyFields");
  });
});
