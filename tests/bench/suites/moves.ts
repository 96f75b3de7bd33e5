// All that the executor does on hearing of a move: reading it, traps, zones, and each foe's reach.
import { ensure, median } from "../figures.ts";
import { atTable } from "../table.ts";
import { stageBattle } from "../worlds.ts";

/** Runs in the page. A hero runs 60 ft along the rows of foes, past ten traps and over terrain. */
async function stageMove() {
  const scene = game.scenes.active;
  const box = (x, y) => ({ type: "rectangle", x: x * 100, y: y * 100, width: 200, height: 200 });
  const regions = Array.from({ length: 20 }, (_, n) => ({
    ...{ name: `Region ${n}`, shapes: [box(n, 10)] },
    behaviors: [{ type: n % 2 ? "trap" : "terrain" }],
  }));
  await scene.createEmbeddedDocuments("Region", regions);
  const hero = scene.tokens.getName("Hero 1");
  await hero.move({ x: 0, y: 300, action: "displace" });
  Hooks.once("moveToken", (...event) => (bench.move = event));
  const card = bench.nextCard();
  await hero.move({ x: 1200 });
  await card;
  return game.messages.contents.at(-1).system.targets.length;
}

/** Runs in the page. The same 1,000 squares of wall, each drawn in so many pieces. */
async function drawWalls(pieces) {
  const scene = game.scenes.active;
  const walls = Array.from({ length: 1000 * pieces }, (_, n) => {
    const [square, length] = [Math.floor(n / pieces), 100 / pieces];
    const [x, y] = [(square % 40) * 100 + (n % pieces) * length, 500 + Math.floor(square / 40) * 100];
    return { c: [x, y, x + length, y] };
  });
  await scene.deleteEmbeddedDocuments("Wall", [...scene.walls.keys()]);
  await scene.createEmbeddedDocuments("Wall", walls);
}

/** Runs in the page. The move is heard again and again; its card is posted only once. */
async function timeChecks() {
  const { name } = performance.getEntriesByType("resource").findLast((file) => /\/moves-[\w-]+\.mjs$/.test(file.name));
  const times = [];
  for (let run = 0; run < 100; run++) {
    const began = performance.now();
    Hooks.callAll("moveToken", ...bench.move);
    // The listener has asked for its module first, so it has finished by the time that this one arrives.
    await import(name);
    times.push(performance.now() - began);
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
  return times;
}

export const moves = () =>
  atTable(async (seat) => {
    const gm = await seat("gm");
    await gm.run(stageBattle, { size: 60, bleeding: false });
    ensure((await gm.run(stageMove)) > 10, "the move to invite strikes");
    await gm.run(async () => void (await (await Scene.create({ name: "Elsewhere" })).view()));
    const times = [];
    for (const pieces of [1, 10]) {
      await gm.run(drawWalls, pieces);
      times.push(median(await gm.run(timeChecks)));
    }
    const [small, large] = times;
    return [
      { name: "The executor's checks of a move", value: small, unit: "ms", most: 5 },
      { name: "The same, with ten times the walls", value: large / small, unit: "×", most: 10 },
    ];
  });
