import { ensure, repeat, timing } from "../figures.ts";
import { atTable } from "../table.ts";
import { spreadsheet } from "../worlds.ts";

const RUNS = 5;

async function closeWindows() {
  for (const app of [...foundry.applications.instances.values()])
    if (app.hasFrame && app.rendered) await app.close({ animate: false });
}

async function openBlankSheet() {
  const actor = await Actor.create({ type: "character", name: "Newcomer" });
  await actor.sheet.render({ force: true });
}

async function openBuilder() {
  const opened = bench.until(() => document.querySelector(".builder [data-action=finish]"));
  bench.click(document.querySelector(".actor-sheet [data-action=tool][data-what=build]"));
  await opened;
}

async function chooseArchetype() {
  const legal = bench.until(() => !document.querySelector(".builder .problems")?.textContent.trim());
  bench.click(document.querySelector(".builder .archetypes [data-key]"));
  await legal;
}

async function builder(gm) {
  const runs = await repeat(RUNS, async () => {
    await gm.run(openBlankSheet);
    const samples = [await gm.time(openBuilder), await gm.time(chooseArchetype)];
    await gm.run(closeWindows);
    return samples;
  });
  const step = (name, place) =>
    timing(
      name,
      runs.map((run) => run[place]),
    );
  return [step("Builder: open", 0), step("Builder: fill in an archetype", 1)];
}

async function browser(gm) {
  const browse = () => bench.api.browse({ kind: "spells" }).then(() => {});
  const [first, ...later] = await gm.sample(RUNS + 1, browse, closeWindows);
  await gm.run(browse);
  const search = (text) => {
    const box = Object.assign(document.querySelector("#irontithe-browser [type=search]"), { value: text });
    const rows = () => document.querySelectorAll("#irontithe-browser li").length;
    const before = rows();
    const listed = bench.until(() => rows() !== before);
    box.dispatchEvent(new Event("input", { bubbles: true }));
    return listed;
  };
  const searches = await repeat(RUNS, (run) => gm.time(search, run % 2 ? "" : "st"));
  await gm.run(closeWindows);
  return [
    timing("Browser: first opening", [first]),
    timing("Browser: open", later),
    timing("Browser: search", searches),
  ];
}

export async function importRows(gm, rows, name) {
  const count = () => game.actors.size;
  const before = await gm.run(count);
  const sample = await gm.time((text) => bench.api.importText({ text }), spreadsheet(rows, name));
  ensure((await gm.run(count)) === before + rows, `${rows} imported creatures`);
  return sample;
}

/** Imports the rows that `importRows` made again, each with another Mitigation. */
export async function updateRows(gm, rows, name, mitigation) {
  const text = spreadsheet(rows, name).replace(/,2,(?=\d+,3,)/g, `,${mitigation},`);
  const sample = await gm.time((changed) => bench.api.importText({ text: changed }), text);
  const count = (wanted) => game.actors.filter(({ system }) => system.mitigation === wanted).length;
  ensure((await gm.run(count, mitigation)) >= rows, `${rows} updated creatures`);
  return sample;
}

async function odds() {
  const tokens = game.scenes.active.tokens;
  const [{ actor }, foe] = ["character", "creature"].map((type) => tokens.find((one) => one.actor.type === type));
  await bench.api.odds({
    action: "attack",
    actor,
    weapon: actor.system.weapons[0].id,
    targets: [foe],
    advantage: true,
  });
}

export const tools = () =>
  atTable(
    async (seat) => {
      const gm = await seat("gm");
      return [
        timing("Odds of an attack with Advantage", await gm.sample(RUNS, odds)),
        timing("Forecast against all 16 foes of the first map", await gm.sample(3, () => bench.api.forecast({}))),
        ...(await builder(gm)),
        ...(await browser(gm)),
        timing("Importer: 100 creatures", await repeat(3, (run) => importRows(gm, 100, `Herd ${run} beast`))),
        timing(
          "Importer: update 100 creatures",
          await repeat(3, (run) => updateRows(gm, 100, `Herd ${run} beast`, 40 + run)),
        ),
      ];
    },
    { demo: true },
  );
