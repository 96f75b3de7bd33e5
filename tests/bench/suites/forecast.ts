import { ensure, median, repeat, timing } from "../figures.ts";
import { atTable } from "../table.ts";

/** Puts the adventure's four characters and some foes on a scene with a broken wall between them, in the foes' turn. */
async function deploy(times) {
  for (const combat of game.combats.contents) await combat.delete();
  const scene = await Scene.create({ name: "Yard", active: true, width: 3000, height: 2400, padding: 0 });
  const walls = [
    [900, 300, 900, 700],
    [900, 1000, 900, 1200],
    [900, 1500, 900, 2000],
    [1100, 800, 1200, 800],
  ];
  await scene.createEmbeddedDocuments(
    "Wall",
    walls.map((c) => ({ c })),
  );
  const place = async (actors, left, abreast) => {
    const spot = (at) => ({ x: left + Math.floor(at / abreast) * 200, y: 600 + (at % abreast) * 200 });
    const tokens = await Promise.all(actors.map((actor, at) => actor.getTokenDocument({ ...spot(at), hidden: false })));
    return scene.createEmbeddedDocuments(
      "Token",
      tokens.map((token) => token.toObject()),
    );
  };
  const band = Object.entries({ "Garrick Twopenny": 1, Ghoul: 1, Bandit: 4, Poacher: 2 });
  const foes = band.flatMap(([name, count]) => Array(count * times).fill(game.actors.getName(name)));
  bench.sides = {
    party: await place(
      game.actors.filter(({ type }) => type === "character"),
      600,
      4,
    ),
    adversaries: await place(foes, 1200, times > 1 ? 8 : 4),
  };
  const combat = await bench.api.startEncounter(bench.sides);
  if (combat.system.acting !== "adversaries") await combat.nextTurn();
}

/** Leaves `bench.watched`, which notes the longest wait for the page's next task. */
function installWatch() {
  bench.watched = async (work) => {
    let [last, longest] = [performance.now(), 0];
    const tick = () => {
      const now = performance.now();
      [last, longest] = [now, Math.max(longest, now - last)];
    };
    const timer = setInterval(tick);
    const result = await work();
    tick();
    clearInterval(timer);
    bench.seen = { longest, result };
  };
}

/** Makes it night, with lamps, a door in a gap of the wall, and traps. */
async function furnish() {
  const scene = game.scenes.active;
  await scene.update({ environment: { darknessLevel: 1 } });
  const lamps = [600, 1000, 1400].flatMap((y) => [650, 1250].map((x) => ({ x, y, config: { dim: 20 } })));
  await scene.createEmbeddedDocuments("AmbientLight", lamps);
  await scene.createEmbeddedDocuments("Wall", [{ c: [900, 1200, 900, 1500], door: 1 }]);
  const [{ uuid }] = await game.packs.get("irontithe.traps").getDocuments();
  const trapAt = (y) => ({
    name: "Trap",
    shapes: [{ type: "rectangle", x: 1000, y, width: 100, height: 100 }],
    behaviors: [{ type: "trap", system: { trap: uuid, catches: "everyone" } }],
  });
  await scene.createEmbeddedDocuments("Region", [600, 900, 1300, 1700].map(trapAt));
}

/** The adventure's fights: the map, the square where the party arrives, and the foes. */
const FIGHTS = {
  "the bridge": ["Harrow Bridge", 5, 7, "Bandit|Garrick|Poacher"],
  "the churchyard": ["Harrow Bridge", 14, 7, "Sexton|Ghoul|Skeleton"],
  "the chapel": ["Harrow Bridge", 21, 7, "Vaunt|Hound|Initiate"],
  "the causeway": ["The Causeway", 15, 6, "Lantern|Drowned"],
  "the minster": ["The Sunken Minster", 13, 7, "Lull|Drowned"],
};

async function arrive([map, column, row, foes]) {
  if (!game.scenes.getName(map)) {
    const chapters = await game.packs.get("irontithe.adventure").getDocuments();
    await chapters.find(({ name }) => name === "The Sunken Bell").import();
  }
  const scene = game.scenes.getName(map);
  const spot = (place) => ({ x: (column - Math.floor(place / 2)) * 100, y: (row + (place % 2)) * 100 });
  const heroes = game.actors.filter(({ type }) => type === "character");
  const tokens = await Promise.all(heroes.map((hero, place) => hero.getTokenDocument(spot(place))));
  const old = scene.tokens.filter(({ actor }) => heroes.includes(actor));
  await scene.deleteEmbeddedDocuments(
    "Token",
    old.map(({ id }) => id),
  );
  bench.sides = {
    party: await scene.createEmbeddedDocuments(
      "Token",
      tokens.map((token) => token.toObject()),
    ),
    adversaries: scene.tokens.filter(({ name }) => new RegExp(foes).test(name)),
  };
}

const VETERANS = {
  700: ["shield-bearer", "reaver", "wizard", "priest"],
  1200: ["shield-bearer", "archer", "druid", "priest"],
};

async function enrol([xp, archetypes]) {
  const party = await Promise.all(archetypes.map((archetype) => bench.api.importActor({ archetype, xp: Number(xp) })));
  Object.assign(bench, { sides: { party }, builds: 0, built: [] });
}

const forecastSides = (map) => bench.watched(async () => (await bench.api.forecast({ ...bench.sides, map })).mapped);

/** Each run starts from other creatures. */
const buildHard = () =>
  bench.watched(async () => {
    const seed = (bench.builds = (bench.builds ?? 0) + 1);
    const { adversaries, forecast } = await bench.api.buildEncounter({
      party: bench.sides.party,
      verdict: "hard",
      seed,
    });
    (bench.built ??= []).push(adversaries);
    return forecast.verdict;
  });

/** Each run takes another of the groups that were built. */
const forecastBuilt = () =>
  bench.watched(async () => (await bench.api.forecast({ ...bench.sides, adversaries: bench.built.pop() })).fights);

const suggest = () =>
  bench.watched(async () => {
    document.querySelector("[data-action=suggestTurn]").click();
    while (!document.querySelector(".plan li")) await new Promise((resume) => setTimeout(resume));
    return document.querySelectorAll(".plan li").length;
  });

const closePlan = () =>
  foundry.applications.instances
    .get("irontithe-plan")
    ?.close({ animate: false })
    .then(() => 0);

const playAll = () =>
  bench.watched(async () => {
    bench.played = await bench.api.playTurn({});
    return true;
  });

/** Gives the figures of one piece of work: its time and, if that has a target, its longest task. */
async function measurerFor(gm) {
  await gm.run(installWatch);
  return async (name, most, expected, work, argument, reset = closePlan) => {
    const runs = await repeat(5, async () => {
      const run = { ...(await gm.time(work, argument)), ...(await gm.run(() => bench.seen)) };
      await gm.run(reset);
      return run;
    });
    ensure(runs[0].result === expected, `${expected} of "${name}", and not ${runs[0].result}`);
    const longest = { name: "Its longest task", value: median(runs.map((run) => run.longest)), unit: "ms", most: 50 };
    return [timing(name, runs, most), ...(most ? [longest] : [])];
  };
}

export const forecast = () =>
  atTable(
    async (seat) => {
      const gm = await seat("gm");
      const measure = await measurerFor(gm);
      const undo = () => bench.api.undo({ message: bench.played }).then(() => 0);
      await gm.run(deploy, 1);
      const figures = [
        ...(await measure("Four characters against eight foes, on the map", 1500, true, forecastSides, true)),
        ...(await measure("The same on the plain field", 1500, false, forecastSides, false)),
        ...(await measure("Building a Hard encounter: the first suggestion", 3000, "hard", buildHard)),
        ...(await measure("Suggest turn for 8 foes, from the click", 150, 8, suggest)),
        ...(await measure("Playing it, as far as the first reaction", undefined, true, playAll, undefined, undo)),
      ];
      await gm.run(furnish);
      figures.push(...(await measure("Suggest turn for 8 foes at night, among doors and traps", 150, 8, suggest)));
      await gm.run(deploy, 5);
      figures.push(...(await measure("Suggest turn for 40 foes", 1000, 40, suggest)));
      await gm.run(furnish);
      return [...figures, ...(await measure("The same at night, among doors and traps", 1000, 40, suggest))];
    },
    { demo: true },
  );

export const campaign = () =>
  atTable(
    async (seat) => {
      const gm = await seat("gm");
      const measure = await measurerFor(gm);
      const figures = [];
      for (const [name, fight] of Object.entries(FIGHTS)) {
        await gm.run(arrive, fight);
        figures.push(...(await measure(`The adventure: ${name}`, 1500, true, forecastSides, true)));
      }
      for (const veterans of Object.entries(VETERANS)) {
        await gm.run(enrol, veterans);
        const earned = `${Number(veterans[0]).toLocaleString("en")} XP`;
        figures.push(
          ...(await measure(`A Hard encounter for four with ${earned}: the first suggestion`, 3000, "hard", buildHard)),
          ...(await measure("A forecast of that encounter", 1500, 2000, forecastBuilt)),
        );
      }
      return figures;
    },
    { demo: true },
  );
