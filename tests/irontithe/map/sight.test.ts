import { expect, it } from "vitest";
import { eachGeneration } from "../../support/table.ts";
import { openMap } from "./movement-support.ts";

eachGeneration("cover, with the GM on another scene", (generation) => {
  it("gives Concealment behind part of a wall, and refuses with no line at all", async () => {
    const { api, hero, friend, goblins, put, wall, switchOff } = await openMap({ generation });
    const [foe] = goblins;
    await put(foe, [4, 6]);
    const shot = { actor: hero, weapon: "Shortbow", targets: [foe] };
    const chance = async (more) => (await api.odds({ action: "attack", ...shot, ...more })).chance;
    // 8 or more on a d10, and then on both of two.
    expect(await chance()).toBeCloseTo(0.3);
    await wall(0, 6, 4.5, 6);
    expect([await chance(), await chance({ off: ["concealment"] })]).toEqual([
      expect.closeTo(0.09),
      expect.closeTo(0.3),
    ]);
    await wall(4.5, 6, 20, 6);
    await expect(api.attack(shot)).rejects.toThrow("Maud has no line to Goblin");
    await expect(api.cast({ actor: friend, spell: "Spark", targets: [foe] })).rejects.toThrow("no line");
    const forced = await api.attack({ ...shot, override: true });
    expect(forced.system.targets).toEqual([foe.actor.uuid]);
    await api.undo({ message: forced });
    await switchOff("cover");
    expect(await chance()).toBeCloseTo(0.3);
  });
});

it("keeps the Hidden from each foe until that foe's Search finds them", async () => {
  const { gm, api, hero, friend, goblins, play, undo, switchOff } = await openMap({ skills: { Stealth: 3 } });
  const [foe, other] = goblins;
  const vanish = (face) =>
    play(() => api.act({ actor: hero, action: "Vanish", targets: [foe], override: true }), face, 2);
  const search = async (...faces) => (await play(() => api.act({ actor: foe, action: "Search" }), ...faces))[0];
  const refusal = (actor, spell = "Hex") =>
    api.odds({ action: "cast", actor, spell, targets: [hero] }).then(
      () => "",
      ({ message }) => message,
    );
  await vanish(5);
  await play(() => gm.game.combats.contents[0].nextTurn());
  await expect(api.attack({ actor: foe, weapon: "Knife", targets: [hero] })).rejects.toThrow("Maud is Hidden");
  expect([await refusal(foe), await refusal(foe, "Blast"), await refusal(friend, "Mend")]).toEqual([
    expect.stringContaining("must Search"),
    "",
    "",
  ]);

  // Her Stealth came to 5 + 3.
  expect([(await search(7)).system.outcome, foe.actor.system.ap.value]).toEqual(["failure", 2]);
  const found = await search(8);
  expect([await refusal(foe), await refusal(other)]).toEqual(["", expect.stringContaining("Hidden")]);
  await undo(found);
  expect(await refusal(foe)).toContain("Hidden");
  await search(8);
  await vanish(6);
  expect(await refusal(foe)).toContain("Hidden");
  await switchOff("hidden");
  expect(await refusal(foe)).toBe("");
});

it("heads a Search with nobody whom it passed by", async () => {
  const { gm, api, hero, goblins, play, textOf } = await openMap({ skills: { Stealth: 3 } });
  await play(() => api.act({ actor: hero, action: "Vanish", targets: [goblins[0]], override: true }), 5, 2);
  await play(() => gm.game.combats.contents[0].nextTurn());
  const [card] = await play(() => api.act({ actor: goblins[0], action: "Search" }), 3);
  expect([textOf(card).includes("Maud"), textOf(card).includes("Isolde")]).toEqual([true, false]);
});
