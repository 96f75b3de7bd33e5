import { expect, it } from "vitest";
import { eachGeneration } from "../../support/table.ts";
import { GAVEL, press } from "../../table/cards/support.ts";
import { target } from "../dialogs/support.ts";
import { openMap, shove, squareOf } from "./movement-support.ts";

eachGeneration("a push, with the GM on another scene", (generation) => {
  it("moves the token, stops at walls and bodies, and is undone with its card", async () => {
    const map = await openMap({ generation, items: [shove(15), shove(-60)] });
    const { api, hero, goblins, play, put, undo, wall, textOf, table } = map;
    const [foe, other] = goblins;
    const use = async (action) => (await play(() => api.act({ actor: hero, action, targets: [foe] })))[0];

    const card = await use("Shove");
    expect([squareOf(foe), textOf(card)]).toEqual([[8, 2], expect.stringContaining("is pushed 15 ft.")]);
    expect(foe.movementHistory.reduce((sum, { cost }) => sum + cost, 0)).toBe(0);
    expect(await undo(card)).toEqual([]);
    expect(squareOf(foe)).toEqual([5, 2]);
    await play(() => api.apply({ message: card }));
    expect(squareOf(foe)).toEqual([8, 2]);
    await use("Haul");
    expect(squareOf(foe)).toEqual([5, 2]);

    await put(other, [7, 2]);
    expect([textOf(await use("Shove")), squareOf(foe)]).toEqual([
      expect.stringContaining("pushed 5 ft, as far"),
      [6, 2],
    ]);
    expect(textOf(await use("Shove"))).toContain("has no room");
    await other.update({ hidden: true });
    await wall(9, 0, 9, 5);
    await use("Shove");
    expect(squareOf(foe)).toEqual([8, 2]);
    expect(table.gm.game.messages.contents.some(({ system }) => system.status === "waiting")).toBe(false);
  });

  it("never fetches back a token that has moved on, and can be switched off", async () => {
    const { gm, api, hero, goblins, play, put, undo, switchOff, textOf } = await openMap({
      generation,
      items: [shove(10)],
    });
    const [foe] = goblins;
    const use = async () => (await play(() => api.act({ actor: hero, action: "Shove", targets: [foe] })))[0];
    const first = await use();
    await put(foe, [4, 5]);
    await undo(first);
    expect(squareOf(foe)).toEqual([4, 5]);

    await gm.game.settings.set("irontithe", "waitForGm", true);
    const held = await use();
    await put(foe, [4, 3]);
    await play(() => api.apply({ message: held }));
    expect(squareOf(foe)).toEqual([4, 3]);

    await gm.game.settings.set("irontithe", "waitForGm", false);
    await switchOff("pushes");
    expect([textOf(await use()), squareOf(foe)]).toEqual([expect.stringContaining("is pushed 10 ft."), [4, 3]]);
  });
});

it("pushes a row of foes furthest first, on hexes too", async () => {
  const { api, scene, hero, goblins, play, put, undo } = await openMap({ items: [shove(10, { count: 2 })] });
  await put(goblins[1], [6, 2]);
  const use = async (targets) => (await play(() => api.act({ actor: hero, action: "Shove", targets })))[0];
  await use(goblins.slice(0, 2));
  expect(goblins.slice(0, 2).map(squareOf)).toEqual([
    [7, 2],
    [8, 2],
  ]);
  await scene.update({ grid: { type: 4 } });
  await put(goblins[2], [5, 5]);
  const card = await use([goblins[2]]);
  expect(squareOf(goblins[2])).not.toEqual([5, 5]);
  await undo(card);
  expect(squareOf(goblins[2])).toEqual([5, 5]);
});

it("pushes once, from where the card found them, however often it is sent to the same foe", async () => {
  const { gm, api, hero, goblins, play, put, undo } = await openMap({ away: false, items: [shove(10, { count: 2 })] });
  const [foe, other] = goblins;
  await put(other, [4, 3]);
  const [message] = await play(() => api.act({ actor: hero, action: "Shove", targets: [foe] }));
  await press(gm, message, GAVEL);
  const send = async (...targets) => {
    target(gm, ...targets);
    await play(() => press(gm, message, "Retarget"));
    return [foe, other].map(squareOf).join(" ");
  };
  expect([await send(foe), await send(foe, other), await send(other)]).toEqual(["7,2 4,3", "7,2 4,5", "5,2 4,5"]);
  await undo(message);
  expect(squareOf(other)).toEqual([4, 3]);
});
