import { expect, it } from "vitest";
import { woundsOf } from "../../support/skirmish.ts";
import { eachGeneration } from "../../support/table.ts";
import { pressOnCard } from "../combat/support.ts";
import { box, openMap, shove, squareOf } from "./movement-support.ts";

/** Maud has no Acute Senses, so she rolls two dice to notice, and keeps the lower. */
async function openTrapped(name, options) {
  const map = await openMap({ fight: false, skills: { Thieving: 2 }, ...options });
  const items = await map.gm.game.packs.get("irontithe.traps").getDocuments();
  const lay = async (wanted, shape) => {
    const behaviors = [{ type: "trap", system: { trap: items.find((item) => item.name === wanted)?.uuid } }];
    const region = await map.add("Region", { name: "Floor", shapes: [shape], visibility: 1, behaviors });
    await map.table.settle();
    return region;
  };
  const region = await lay(name, box(4, 5));
  const state = () => [region.behaviors.contents[0].system.state, region.visibility];
  /** The card waits for her player to resist. */
  const resist = (card, ...faces) => map.play(() => pressOnCard(map.table, card, "Roll"), ...faces);
  return { ...map, items, lay, region, state, resist };
}

eachGeneration("a trap, with the GM on another scene", (generation) => {
  it("springs on one card, stops the token, and is undone or reset", async () => {
    const { table, hero, maud, walk, put, play, undo, state, resist, textOf } = await openTrapped("Jaw Trap", {
      generation,
    });
    const [card, ...more] = await walk(hero, [4, 9], 6, 9);
    expect([more, squareOf(hero), state()]).toEqual([[], [4, 5], ["sprung", 2]]);
    await resist(card, 6, 8);
    expect([woundsOf(maud), maud.system.stacks.pinned]).toEqual([15, 1]);
    expect([textOf(card), textOf(card, table.player1)].map((text) => text.includes("DV 7"))).toEqual([true, false]);
    await undo(card);
    expect([woundsOf(maud), maud.system.stacks.pinned, squareOf(hero), state()]).toEqual([23, 0, [4, 9], ["armed", 1]]);

    const [second] = await walk(hero, [4, 5], 2, 2);
    await resist(second, 7);
    expect([woundsOf(maud), await walk(hero, [4, 4]), await walk(hero, [4, 6])]).toEqual([23, [], []]);
    await play(() => pressOnCard(table, second, "Reset the trap"));
    expect([state(), await put(hero, [4, 5])]).toEqual([["armed", 1], []]);
  });

  it("costs only the movement that led up to it", async () => {
    const { gm, table, hero, walk, undo } = await openTrapped("Jaw Trap", { generation, fight: true, away: false });
    gm.ui.combat.activate();
    const moved = () =>
      gm.document
        .querySelector(`#combat [data-combatant-id="${hero.combatant.id}"]`)
        .textContent.match(/(\d+) \/ 30 ft/)?.[1];
    await hero.parent.tokens.find(({ actorLink }) => !actorLink).update({ hidden: true });
    await table.settle();
    const [card] = await walk(hero, [4, 7], 7, 9);
    expect(squareOf(hero)).toEqual([4, 4]);
    await expect.poll(moved).toBe("10");
    await undo(card);
    await expect.poll(moved).toBe("25");
  });

  it("is noticed a step short, then disarmed by a player", async () => {
    const { table, hero, walk, play, undo, state } = await openTrapped("Jaw Trap", { generation });
    const { api } = table.player1.game.system;
    const disarm = () => api.act({ actor: table.player1.game.actors.getName("Maud"), action: "Disarm Trap" });
    await expect(disarm()).rejects.toThrow("no noticed trap");
    const [card] = await walk(hero, [4, 9], 7, 9);
    expect([card.system.outcome, squareOf(hero), state()]).toEqual(["success", [4, 4], ["noticed", 2]]);
    await play(disarm, 3);
    expect(state()).toEqual(["noticed", 2]);
    const [disarmed] = await play(() => pressOnCard(table, card, "Disarm Trap"), 4);
    expect([state(), await walk(hero, [4, 6])]).toEqual([["disarmed", 2], []]);
    await undo(disarmed);
    // It is known, so there is no test to notice it.
    const [sprung] = await walk(hero, [4, 5]);
    expect([sprung.system.status, state()]).toEqual(["waiting", ["sprung", 2]]);
  });
});

it("spares its makers unless they are pushed in, catches an area, and pushes back", async () => {
  const { api, hero, friend, isolde, goblins, lay, walk, put, play, resist, region } = await openTrapped("Rockfall", {
    items: [shove(20)],
  });
  const [foe] = goblins;
  expect([await walk(foe, [4, 7]), await walk(foe, [4, 3])]).toEqual([[], []]);
  await put(friend, [6, 5]);
  // The goblin resists with a 9 and Isolde fails with a 2, against 5 + 5 damage.
  const cards = await play(() => api.act({ actor: hero, action: "Shove", targets: [foe] }), 9, 2, 5, 5);
  expect([cards.length, squareOf(foe), woundsOf(foe.actor), woundsOf(isolde)]).toEqual([2, [4, 5], 27, 11]);

  await region.delete();
  await lay("Swinging Log", box(1, 2));
  const [log] = await walk(hero, [0, 2], 2, 2);
  await resist(log, 2, 1);
  expect(squareOf(hero)).toEqual([3, 2]);
});

it("warns those who walk in together, once the first has noticed", async () => {
  const { scene, hero, friend, put, play, state } = await openTrapped("Jaw Trap");
  await put(friend, [4, 1]);
  const moves = [hero, friend].map(({ id }, place) => ({ _id: id, y: 800 - place * 100 }));
  const cards = await play(() => scene.updateEmbeddedDocuments("Token", moves), 9, 9);
  expect([cards.length, squareOf(hero), squareOf(friend), state()[0]]).toEqual([2, [4, 4], [4, 3], "noticed"]);
});

it("plays every shipped trap, is laid by a drop, and names a region that has no item", async () => {
  const { table, gm, api, scene, hero, maud, items, region, lay, put, walk, switchOff } = await openTrapped("", {
    away: false,
    users: ["gm"],
  });
  expect(await walk(hero, [4, 5])).toEqual([]);
  expect(gm.document.querySelector("#notifications").textContent).toContain("“Floor” has no Trap item");
  await region.delete();
  for (const item of items) {
    await put(hero, [1, 9]);
    gm.Hooks.call("dropCanvasData", gm.canvas, { type: "Item", uuid: item.uuid, x: 130, y: 1270 });
    await table.settle();
    table.dice(item.name === "Poisoned Dart" ? [2, 2, 9, 5] : Array(5).fill(2));
    await hero.move({ y: 1500 });
    await table.settle();
    const card = gm.game.messages.contents.at(-1);
    expect([card.system.title, card.system.status, woundsOf(maud) < 23]).toEqual([
      item.name,
      "applied",
      item.system.abilities.some(({ damage }) => damage !== ""),
    ]);
    await api.undo({ message: card });
    await scene.regions.contents[0].delete();
  }
  await lay("Jaw Trap", box(1, 10));
  await switchOff("traps");
  expect(await walk(hero, [1, 9])).toEqual([]);
});
