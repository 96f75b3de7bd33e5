import { expect, it } from "vitest";
import { woundsOf } from "../../support/skirmish.ts";
import { eachGeneration } from "../../support/table.ts";
import { pressOnCard } from "../combat/support.ts";
import { box, openMap } from "./movement-support.ts";

eachGeneration("leaving reach, with the GM on another scene", (generation) => {
  it("posts one card for a whole drag, with each foe's strike against the Disengage roll", async () => {
    const { table, hero, maud, goblins, walk, put, play, undo, textOf } = await openMap({ generation });
    await put(goblins[1], [3, 5]);
    expect(await walk(hero, [4, 3])).toEqual([]);
    const cards = await walk(
      hero,
      [
        [4, 5],
        [4, 9],
      ],
      6,
    );
    expect(cards.map(({ system }) => [system.status, system.targets.length])).toEqual([["waiting", 2]]);
    const [card] = cards;
    expect(textOf(card)).toContain("leaving the reach of 2 creatures");
    // Knife +2 against 6: a 3 misses and a 4 hits, for 7.
    await play(() => pressOnCard(table, card, "Strike"), 3, 4, 7);
    expect([card.system.status, woundsOf(maud)]).toEqual(["applied", 16]);
    await undo(card);
    expect(woundsOf(maud)).toBe(23);

    const [again] = await walk(hero, [4, 3], 6);
    await play(() => pressOnCard(table, again, "Wave away"));
    expect([again.system.status, woundsOf(maud)]).toEqual(["applied", 23]);
  });
});

it("posts nothing for a correction, or for a foe who cannot strike", async () => {
  const { gm, api, hero, goblins, walk, put, play, wall, switchOff } = await openMap();
  const [foe] = goblins;
  const leaves = async (...faces) => {
    const cards = await walk(hero, [2, 2], ...faces);
    await put(hero, [4, 2]);
    return cards.length;
  };
  expect([await put(hero, [1, 2]), await put(hero, [4, 2])]).toEqual([[], []]);
  expect([await walk(foe, [9, 2]), await put(foe, [5, 2])]).toEqual([[], []]);
  const stun = (stacks) => api.setCondition({ actor: foe, condition: "Unconscious", stacks });
  const combatant = gm.game.combats.contents[0].combatants.find(({ token }) => token === foe);
  let barrier;
  const cases = [
    [() => foe.update({ hidden: true }), () => foe.update({ hidden: false })],
    [() => stun(1), () => stun(0)],
    [() => combatant.update({ defeated: true }), () => combatant.update({ defeated: false })],
    [async () => (barrier = await wall(5, 0, 5, 5)), () => barrier.delete()],
    [() => switchOff("strikes"), () => switchOff("cover")],
  ];
  for (const [set, unset] of cases) {
    await play(set);
    expect(await leaves()).toBe(0);
    await play(unset);
  }
  // The Disengage action has already given the goblin its strike.
  const [card] = await play(() => api.act({ actor: hero, action: "Disengage" }), 9, 2);
  expect(await leaves()).toBe(0);
  await play(() => api.undo({ message: card }));
  expect(await leaves(5)).toBe(1);
});

it("asks a player about their own hero's strike", async () => {
  const { table, gm, goblins, walk, play } = await openMap();
  await play(() => gm.game.combats.contents[0].nextTurn());
  const [card] = await walk(goblins[0], [8, 2], 5);
  const { player1 } = table;
  const fields = { message: player1.game.messages.get(card.id), actor: player1.game.actors.getName("Maud") };
  // Longsword +3 against 5, for 6 + 3 less Mitigation 2.
  await play(() => player1.game.system.api.react({ ...fields, reaction: "Strike" }), 2, 6);
  expect(woundsOf(goblins[0].actor)).toBe(23);
});

eachGeneration("the ruler and the tracker", (generation) => {
  it("take the worst terrain off once, and warn of strikes and of a fear", async () => {
    const scare = {
      type: "ability",
      name: "Scare",
      system: { abilities: [{ target: "chosen", range: 60, results: [{ do: "condition", what: "fear" }] }] },
    };
    const { table, gm, api, hero, goblins, add, walk, put, play, switchOff } = await openMap({ generation });
    const { player1 } = table;
    const token = player1.fromUuidSync(hero.uuid).object;
    const label = (x, y) => {
      token.ruler.show({ x: x * 100, y: y * 100 });
      return player1.document.querySelector(".ruler-label").textContent;
    };
    const ground = (kind, shape) =>
      add("Region", { name: kind, shapes: [shape], behaviors: [{ type: "terrain", system: { kind } }] });
    await play(async () => token.control());
    expect([label(4, 3), label(4, 5)]).toEqual(["5 / 30 ft", "15 / 30 ft ⚠ invites a free strike"]);

    await put(goblins[0], [15, 2]);
    await play(() =>
      Promise.all([ground("rough", box(4, 3, 1, 2)), ground("uneasy", box(4, 5)), ground("risky", box(2, 2))]),
    );
    expect([label(3, 2), label(4, 6), label(1, 2)]).toEqual(["5 / 30 ft", "20 / 20 ft", "15 / 10 ft, Sprint"]);
    await walk(hero, [4, 6]);
    expect(label(3, 6)).toBe("25 / 20 ft, Sprint (+5)");
    expect(player1.ui.combat.element.textContent).toMatch(/20\D+20 ft/);
    await play(() => switchOff("terrain"));
    expect(label(3, 6)).toBe("25 / 30 ft (+5)");

    await goblins[0].actor.createEmbeddedDocuments("Item", [scare]);
    await play(() => api.act({ actor: goblins[0], action: "Scare", targets: [hero], override: true }));
    expect([label(5, 6), label(3, 6)].map((text) => text.includes("nears what it fears"))).toEqual([true, false]);
    await play(() => gm.fromUuidSync(goblins[0].uuid).update({ hidden: true }));
    expect(label(5, 6)).not.toContain("fears");
  });
});
