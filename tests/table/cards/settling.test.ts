import { expect, it } from "vitest";
import { openSkirmish, seat, woundsOf } from "../../support/skirmish.ts";
import { eachGeneration } from "../../support/table.ts";
import { buttonsOf, cardOn, GAVEL, press, stab, swing, texts, words } from "./support.ts";

const isLive = ({ system }) => system.action !== "";
const told = (client, message) => texts(cardOn(client, message), "[data-line], .cost");
const users = ["gm", "player1"];

async function newSession(table) {
  await seat(table.gm).api.rest({ kind: "session", actors: [seat(table.gm).maud] });
  await table.settle();
}

eachGeneration("a card that settles", (generation) => {
  it("does so when a session starts, reads the same to everyone, and can only be undone", async () => {
    const table = await openSkirmish({ generation, users });
    const [hit, waiting] = [await swing(table, [7, 6]), await stab(table, [8])];
    const before = table.clients.map((client) => told(client, hit));
    await newSession(table);
    expect([hit, waiting].map(isLive)).toEqual([false, true]);
    for (const client of table.clients) await client.reload();
    expect(table.clients.map((client) => told(client, hit))).toEqual(before);
    expect(table.clients.map((client) => buttonsOf(cardOn(client, hit)))).toEqual([["Undo"], []]);
    await expect(press(table.gm, hit, GAVEL)).rejects.toThrow("There is no");
    await expect(seat(table.gm).api.overrule({ message: hit.id, ruling: "half" })).rejects.toThrow("has settled");
    await press(table.gm, hit, "Undo");
    expect([woundsOf(seat(table.gm).goblin), buttonsOf(cardOn(table.gm, hit))]).toEqual([30, []]);
  });

  it("is drawn without building its tokens' actors", async () => {
    const table = await openSkirmish({ generation, users });
    const { api, goblins } = seat(table.gm);
    table.dice(7, 6);
    const { id } = await api.attack({ actor: goblins[0], weapon: "Knife", targets: [goblins[1]] });
    await newSession(table);
    await (await table.gm.Scene.create({ name: "Inn" })).activate();
    await table.settle();
    for (const client of table.clients) {
      await client.reload();
      expect(words(cardOn(client, { id }))).toContain("Hit");
      // An actor that is built now announces itself, so it was not built before.
      let built = 0;
      const { prototype } = client.CONFIG.Actor.documentClass;
      const { prepareData } = prototype;
      prototype.prepareData = function () {
        built++;
        prepareData.call(this);
      };
      const tokens = goblins.slice(0, 2).map((one) => client.game.scenes.getName("Road").tokens.get(one.id));
      expect(tokens.map((token) => ((built = 0), token.actor, built > 0))).toEqual([true, true]);
    }
  });

  it("does so 60 cards on, unless its encounter is still running", async () => {
    const table = await openSkirmish({ generation, users: ["gm"] });
    const { api, maud, isolde, goblins } = seat(table.gm);
    const test = (actor) => api.test({ actor, characteristic: "physique" });
    const combat = await api.startEncounter({ party: [maud], adversaries: goblins });
    const cards = [await test(maud), await test(isolde)];
    for (let count = 0; count < 59; count++) await test(isolde);
    await table.settle();
    expect(cards.map(isLive)).toEqual([true, true]);
    await test(isolde);
    await table.settle();
    expect(cards.map(isLive)).toEqual([true, false]);
    await combat.delete();
    await table.settle();
    expect(cards.map(isLive)).toEqual([false, false]);
  });
});
