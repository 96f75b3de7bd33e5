// Both chapters as a GM imports them: their maps, their notes and how hard their fights are.
import { beforeAll, expect, it } from "vitest";
import { eachGeneration, openTable } from "../../support/table.ts";

const HEROES = ["Hedda Coldiron", "Sister Maren", "Sael Thornwick", "Odo Fenn"];

async function openBoth(generation) {
  const { gm, settle } = await openTable({ generation, demo: true, users: ["gm"] });
  await gm.game.actors.getName(HEROES[0]).update({ "system.coin": 3 });
  const adventures = await gm.game.packs.get("irontithe.adventure").getDocuments();
  await adventures.find(({ name }) => name === "The Sunken Bell").import();
  await settle();
  return gm;
}

/** The squares that can be walked to from one, by steps that cross no wall of which `stops` holds. */
function reachable({ foundry }, { walls, width, height }, [column, row], stops) {
  const centre = (square) => ({ x: square[0] * 100 + 50, y: square[1] * 100 + 50 });
  const lines = walls.filter(stops).map(({ c }) => [0, 2].map((at) => ({ x: c[at], y: c[at + 1] })));
  const found = new Map([[`${column},${row}`, [column, row]]]);
  for (const from of found.values()) {
    for (const to of [-1, 1].flatMap((step) => [from.with(0, from[0] + step), from.with(1, from[1] + step)])) {
      const { x, y } = centre(to);
      if (x < 0 || y < 0 || x > width || y > height || found.has(String(to))) continue;
      if (!lines.some((line) => foundry.utils.lineSegmentIntersects(centre(from), centre(to), ...line)))
        found.set(String(to), to);
    }
  }
  return ({ x, y }) => found.has(`${x / 100},${y / 100}`);
}

eachGeneration("the two chapters", (generation) => {
  let gm;
  beforeAll(async () => {
    gm = await openBoth(generation);
  });

  it("leave played characters alone, and give every map pins and traps that lead somewhere", async () => {
    expect([gm.game.actors.getName(HEROES[0]).system.coin, gm.game.scenes.size]).toEqual([3, 4]);
    for (const { notes, regions } of gm.game.scenes) {
      for (const { entryId, pageId, text } of notes)
        expect(gm.game.journal.get(entryId).pages.get(pageId).name).toBe(text);
      for (const { type, system } of regions.contents.flatMap(({ behaviors }) => behaviors.contents))
        if (type === "trap") expect((await gm.fromUuid(system.trap)).type).toBe("trap");
    }
  });

  it("have notes in which every link and command can be clicked", async () => {
    for (const { name, text } of gm.game.journal.contents.flatMap(({ pages }) => pages.contents)) {
      const innerHTML = await gm.foundry.applications.ux.TextEditor.implementation.enrichHTML(text.content);
      const page = Object.assign(gm.document.createElement("div"), { innerHTML });
      expect(page.textContent, name).not.toMatch(/\[\[|@UUID/);
      expect(page.querySelector(".broken"), name).toBeNull();
    }
  });

  it.each([
    ["Sallow", [0, 8], ["Annis Weir", "Wick", "Pike’s Chandlery"]],
    ["The Sunken Minster", [1, 8], ["Mother Lull", ...[1, 2, 3].map((n) => `Drowned Servant ${n}`), "Vestry Chest"]],
  ])("wall %s so that doors, and only doors, lead to what it hides", (name, start, hidden) => {
    const scene = gm.game.scenes.getName(name);
    const cutOff = (stops) => {
      const reaches = reachable(gm, scene, start, stops);
      return scene.tokens.filter((token) => !reaches(token)).map((token) => token.name);
    };
    expect(cutOff(() => true)).toEqual(hidden);
    expect(cutOff(({ door }) => !door)).toEqual([]);
  });

  it("hide the finale from the bridge until the chapel's door is opened", async () => {
    const { tokens, walls } = gm.game.scenes.active;
    const [actor, target] = ["Sael Thornwick", "Pit Hound"].map((name) => tokens.getName(name));
    await actor.update({ x: 1700, y: 800 }, { teleport: true });
    await target.update({ hidden: false });
    const shoot = () => gm.game.system.api.attack({ actor, weapon: "Shortbow", targets: [target] });
    await gm.game.combat.delete();
    await expect(shoot()).rejects.toThrow(/wall|line|cover/i);
    await walls.find(({ door, ds }) => door && !ds).update({ ds: 1 });
    await expect(shoot()).resolves.toBeTruthy();
  });
});

it("forecasts each fight, on its map, as the notes say", async () => {
  const { game } = await openBoth(14);
  const verdicts = {};
  // The party stands where the map has it, or else in two ranks behind a square.
  for (const [fight, map, foes, column, row] of [
    ["The bridge", "Harrow Bridge", /Bandit|Garrick|Poacher/],
    ["The churchyard", "Harrow Bridge", /Sexton|Ghoul|Skeleton/, 14, 7],
    ["The chapel", "Harrow Bridge", /Vaunt|Hound|Initiate/, 21, 7],
    ["The causeway", "The Causeway", /Lantern|Drowned/, 15, 6],
    ["Mother Lull, with the bell silent", "The Sunken Minster", /Lull|Drowned/, 13, 7],
    ["Mother Lull, with the bell rung", "The Sunken Minster", /Lull/, 13, 7],
  ]) {
    const scene = game.scenes.getName(map);
    await scene.activate();
    const spot = (place) => ({ x: (column - Math.floor(place / 2)) * 100, y: (row + (place % 2)) * 100 });
    const tokenFor = async (name, place) =>
      (column ? await game.actors.getName(name).getTokenDocument(spot(place)) : scene.tokens.getName(name)).toObject();
    const party = await scene.createEmbeddedDocuments("Token", await Promise.all(HEROES.map(tokenFor)));
    const adversaries = scene.tokens.filter(({ name }) => foes.test(name));
    if (fight.endsWith("rung")) await adversaries[0].actor.items.getName("The Drowned Rise").delete();
    const { verdict, mapped, skipped } = await game.system.api.forecast({ party, adversaries, fights: 200 });
    expect({ mapped, skipped }, fight).toEqual({ mapped: true, skipped: [] });
    verdicts[fight] = verdict;
    await scene.deleteEmbeddedDocuments(
      "Token",
      party.map(({ id }) => id),
    );
  }
  const notes = game.journal.contents.flatMap(({ pages }) => pages.map(({ text }) => text.content)).join();
  const told = notes.matchAll(/<td>([^<]+)<\/td>\s*<td>(Easy|Fair|Hard|Deadly)<\/td>/g);
  expect(verdicts).toEqual(
    Object.fromEntries(Array.from(told, ([, fight, verdict]) => [fight, verdict.toLowerCase()])),
  );
}, 120_000);
