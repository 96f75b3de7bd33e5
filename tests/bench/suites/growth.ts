// Each case runs at a large size and at ten times that, in a fresh world.
import { amount, ensure, median, repeat } from "../figures.ts";
import { atTable } from "../table.ts";
import { stageBattle, stageVeteran } from "../worlds.ts";
import { attackByMacro } from "./action.ts";
import { closeSheet, openSheet, turnTo } from "./sheet.ts";
import { importRows } from "./tools.ts";
import { playRound } from "./turns.ts";

/** Ten times, and a fifth for the noise of two measurements. */
const MOST = 12;

/** `work` gives timings. The memory is what the page holds afterwards, beyond an empty world. */
const weigh = (work, empty, options) =>
  atTable(async (seat) => {
    const gm = await seat("gm");
    const cpu = median((await work(gm)).map((sample) => sample.cpu));
    return { cpu, megabytes: ((await gm.memory()).bytes - empty) / 1e6 };
  }, options);

const combatants = (size) => async (gm) => {
  await gm.run(stageBattle, { size });
  return repeat(2, () => playRound(gm));
};

const items = (size) => async (gm) => {
  await gm.run(stageVeteran, { items: size });
  await gm.run(turnTo, "gear");
  const samples = await gm.sample(3, openSheet, closeSheet, "Maud");
  await gm.run(openSheet, "Maud");
  return samples;
};

const rows = (size) => async (gm) => [await importRows(gm, size)];

const cards = (size) => async (gm) => {
  ensure((await gm.run(() => game.messages.size)) === size, `${size} cards`);
  return gm.sample(5, attackByMacro);
};

/** Gives a function that makes a world with so many copies of one real attack's card. */
const chatWorlds = () =>
  atTable(async (seat) => {
    const gm = await seat("gm");
    await gm.run(stageVeteran);
    await gm.run(attackByMacro);
    const [actors, scenes, [card]] = await gm.run(() =>
      [game.actors, game.scenes, game.messages].map((all) => all.map((one) => one.toObject())),
    );
    const copy = (_, n) => ({ ...card, _id: `card${String(n).padStart(12, "0")}` });
    return (size) => ({ world: { actors, scenes, messages: Array.from({ length: size }, copy) } });
  });

export async function growth() {
  const empty = await atTable(async (seat) => (await (await seat("gm")).memory()).bytes);
  const cases = [
    ["Turn change", "combatants", 40, combatants],
    ["Open the gear tab", "items", 100, items],
    ["An attack", "cards in the log", 500, cards, await chatWorlds()],
    ["Import", "rows", 500, rows],
  ];
  const figures = [];
  for (const [what, things, size, work, optionsFor] of cases) {
    const [small, large] = await repeat(2, (run) =>
      weigh(work(size * 10 ** run), empty, optionsFor?.(size * 10 ** run)),
    );
    const ratio = (name, key, unit) => ({
      ...{ name, value: large[key] / small[key], unit: "×", most: MOST },
      from: `${amount(small[key])} to ${amount(large[key], unit)}`,
    });
    const name = `${what}, from ${amount(size)} to ${amount(size * 10)} ${things}`;
    figures.push(ratio(`${name}: CPU`, "cpu", "ms"), ratio(`${name}: memory`, "megabytes", "MB"));
  }
  return figures;
}
