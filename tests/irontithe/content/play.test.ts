import { expect, it } from "vitest";
import { openSkirmish, seat, woundsOf } from "../../support/skirmish.ts";
import { eachGeneration } from "../../support/table.ts";

/** To-Cast +3 in Wizardry and +0 in Devotion, with Max TN 8 and 6. */
const isolde = {
  skills: { Wizardry: 3, Devotion: 1 },
  items: ["Cinder Dart", "Warding Angle", "Glass Prison", "Kneel", "Healing Draught"],
};

async function open(generation) {
  const table = await openSkirmish({ generation, isolde, users: ["gm", "player2"] });
  const rolling = async (faces, action) => {
    const dice = table.dice(...faces);
    const message = await action();
    await table.settle();
    dice.done();
    return message;
  };
  return { table, rolling, ...seat(table.player2) };
}

eachGeneration("the starter content at the table", (generation) => {
  it("casts spells from the compendium", async () => {
    const { table, rolling, api, isolde: actor, goblins } = await open(generation);
    await rolling([2, 7], () => api.cast({ actor, spell: "Cinder Dart", targets: [goblins[0]] }));
    expect(woundsOf(seat(table.gm).goblin)).toBe(30 - (7 + 2 - 2));
    await rolling([3], () => api.cast({ actor, spell: "Warding Angle", targets: [actor] }));
    expect(actor.getRollData().mitigation).toEqual({ physical: 2, magical: 2 });
  });

  it("drinks a draught, and gives it back on Undo", async () => {
    const { table, rolling, api, isolde: actor } = await open(generation);
    await actor.update({ "system.wounds.value": 5 });
    await api.setCondition({ actor, condition: "Bleeding", stacks: 2 });
    await table.settle();
    const state = () => [
      woundsOf(actor),
      actor.getRollData().conditions.bleeding,
      actor.items.getName("Healing Draught")?.system.quantity ?? 0,
    ];
    const message = await rolling([], () => api.act({ actor, action: "Healing Draught" }));
    expect(state()).toEqual([11, 1, 0]);
    await rolling([], () => seat(table.gm).api.undo({ message: table.gm.game.messages.get(message.id) }));
    expect(state()).toEqual([5, 2, 1]);
  });

  it("rolls on Miscast, or on Wrath for Devotion, when an Overreach fails", async () => {
    const { rolling, api, isolde: actor, goblins } = await open(generation);
    await rolling([2, 4], () => api.cast({ actor, spell: "Glass Prison", targets: [goblins[0]] }));
    expect([woundsOf(actor), actor.getRollData().conditions.prone]).toEqual([20 - 3, 1]);
    await rolling([2, 4, 8], () => api.cast({ actor, spell: "Kneel", targets: [goblins[0]] }));
    expect(woundsOf(actor)).toBe(17 - 8);
  });

  it("keeps relics, shops and treasure from players, and passes an owned relic for its plain self", async () => {
    const { table, isolde: actor } = await open(generation);
    const packs = (client) => ["relics", "shops", "treasure"].map((name) => client.game.packs.get(`irontithe.${name}`));
    expect(packs(table.player2).map(({ visible }) => visible)).toEqual([false, false, false]);
    const [relics, shops] = await Promise.all(packs(table.gm).map((pack) => pack.getDocuments()));
    expect(shops.map(({ system, items }) => [system.kind, items.size >= 20])).toEqual(Array(3).fill(["shop", true]));

    const before = actor.getRollData().defense;
    const owned = relics.map((relic) => relic.toObject());
    owned.find(({ name }) => name === "Deserter’s Targe").system.equipped = true;
    await seat(table.gm).isolde.createEmbeddedDocuments("Item", owned);
    await table.settle();
    const names = actor.items.map(({ name }) => name);
    expect(names).toEqual(expect.arrayContaining(relics.map(({ system }) => system.secret.name)));
    expect(relics.filter(({ name }) => names.includes(name))).toEqual([]);
    expect(actor.getRollData().defense).toBe(before + 1);
  });

  it("hides the bestiary from players, and gives each creature a weapon and answers that need no click", async () => {
    const { table } = await open(generation);
    const bestiary = (client) => client.game.packs.get("irontithe.bestiary");
    expect([bestiary(table.gm).visible, bestiary(table.player2).visible]).toEqual([true, false]);
    for (const { name, system } of await bestiary(table.gm).getDocuments()) {
      const { abilities, standing } = system.fighter;
      const interrupts = abilities
        .filter(({ moment }) => !["aura", "bloodied", "felled"].includes(moment))
        .map(({ id }) => id);
      expect(Object.keys(standing), name).toEqual(interrupts);
      expect(system.weapons[0].category, name).toBe("natural");
    }
  });
});
