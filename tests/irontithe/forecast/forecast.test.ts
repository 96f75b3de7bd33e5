import { expect, it } from "vitest";
import { openSkirmish, seat } from "../../support/skirmish.ts";
import { eachGeneration } from "../../support/table.ts";

const fights = 40;

async function shipped({ game }, name) {
  return (await game.packs.get("irontithe.bestiary").getDocuments()).find((actor) => actor.name === name);
}

eachGeneration("the forecast", (generation) => {
  it("takes actors, tokens, UUIDs, counts or the scene, and writes nothing", async () => {
    const table = await openSkirmish({ generation, users: ["gm"] });
    const { api, maud, isolde, goblins } = seat(table.gm);
    table.writes.length = 0;
    const ofScene = await api.forecast({ fights, map: false });
    const base = table.gm.game.actors.getName("Goblin");
    const named = { fights, party: [maud, isolde.uuid], adversaries: [{ actor: base, count: 3 }] };
    expect(await api.forecast(named)).toEqual(ofScene);
    expect(ofScene).toMatchObject({ fights, verdict: "deadly", party: [{ name: "Maud" }, { name: "Isolde" }] });
    expect((await api.forecast({ fights, adversaries: [goblins[0]] })).win).toBeGreaterThan(ofScene.win + 0.3);
    const rats = await shipped(table.gm, "Granary Rats");
    expect((await api.forecast({ fights, adversaries: [rats.uuid] })).win).toBeGreaterThan(0.9);
    expect(table.writes.filter(({ documentName }) => documentName !== "Setting")).toEqual([]);

    await maud.update({ "system.wounds.value": 0 });
    await table.settle();
    expect((await api.forecast({ fights, adversaries: [rats] })).party[0].collapse).toBe(1);
    expect(await api.forecast({ ...named, rested: true })).toEqual(ofScene);
  });

  it("fights from the token that is named or selected, when its actor has another", async () => {
    const { gm } = await openSkirmish({ generation, users: ["gm"] });
    const { api, goblins } = seat(gm);
    const first = gm.canvas.scene.tokens.getName("Maud");
    const [far] = await gm.canvas.scene.createEmbeddedDocuments("Token", [{ ...first.toObject(), x: first.x + 2500 }]);
    const from = (token) => api.forecast({ fights, party: [token], adversaries: [goblins[0]] });
    const [near, named] = [await from(first), await from(far)];
    for (const token of [far, gm.canvas.scene.tokens.find(({ actor }) => actor.isToken)])
      token.object.control({ releaseOthers: false });
    const selected = await api.forecast({ fights });
    await first.delete();
    expect(named.rounds).toBeGreaterThan(near.rounds);
    expect([named, selected]).toEqual([await from(far), named]);
  });

  it("refuses a player and bad input, naming the cause", async () => {
    const table = await openSkirmish({ generation, users: ["gm", "player1"] });
    const { api, maud } = seat(table.gm);
    await expect(seat(table.player1).api.forecast({})).rejects.toThrow("Only a GM");
    expect(table.player1.document.querySelector("[data-irontithe=forecast]")).toBeNull();
    for (const [fields, cause] of [
      [{ party: [] }, "The party is empty"],
      [{ adversaries: [{ actor: maud, count: 0 }] }, "no foes"],
      [{ adversaries: [{ actor: maud, count: 51 }] }, "at most 50"],
      [{ adversaries: [{ actor: maud, count: 1.5 }] }, "count"],
      [{ adversaries: maud }, "adversaries"],
      [{ adversaries: ["Goblin"] }, "Only an actor or a token"],
      [{ adversaries: ["Mr. Goblin"] }, "Only an actor or a token"],
      [{ adversaries: [maud.items.contents[0]] }, "Only an actor or a token"],
      [{ fights: 0 }, "fights must be"],
    ])
      await expect(api.forecast(fields)).rejects.toThrow(cause);
  });

  it("lists the scene's tokens, with the hurt apart and the dead left out", async () => {
    const table = await openSkirmish({ generation, users: ["gm"] });
    const { document } = table.gm;
    const click = async (selector) => {
      document.querySelector(selector).click();
      await table.settle();
    };
    const foes = () => [...document.querySelectorAll("[data-side=adversaries] li input")].map(({ value }) => value);
    await click("[data-irontithe=forecast]");
    expect(document.querySelector("[data-side=party] ul").textContent).toMatch(/Isolde\s+Maud/);
    for (const [wounds, counts] of [
      [30, ["3"]],
      [5, ["1", "2"]],
      [0, ["2"]],
    ]) {
      await seat(table.gm).goblin.update({ "system.wounds.value": wounds });
      await click(".forecast [data-action=scene]");
      expect(foes()).toEqual(counts);
    }
    await click("[data-side=adversaries] [data-action=remove]");
    expect(foes()).toEqual([]);
  });
});

it("plays every creature of the bestiary with nothing left out", async () => {
  const table = await openSkirmish({ users: ["gm"] });
  const { api, maud, isolde } = seat(table.gm);
  const bestiary = await table.gm.game.packs.get("irontithe.bestiary").getDocuments();
  for (const half of [0, 1]) {
    const adversaries = bestiary.filter((_, place) => place % 2 === half);
    const party = [maud, isolde].map((actor) => ({ actor, count: 25 }));
    expect((await api.forecast({ party, adversaries, fights: 3 })).skipped).toEqual([]);
  }
});
