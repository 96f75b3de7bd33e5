// The compiler validates nothing, so every entry is loaded through the real data models here.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { findFile } from "../sandbox/server/files.ts";
import { filesIn } from "../tools/project.ts";
import { eachGeneration, openTable } from "./support/table.ts";

function leaves(value, path = []) {
  if (typeof value !== "object" || value === null) return [{ path, value }];
  return Object.entries(value).flatMap(([key, inner]) => leaves(inner, [...path, key]));
}

/** What the models dropped, clamped or cast on the way in. */
function losses(source, loaded) {
  return leaves(source).flatMap(({ path, value }) => {
    const kept = path.reduce((inner, key) => inner?.[key], loaded);
    return kept === value ? [] : `${path.join(".")} was ${JSON.stringify(value)} and loaded as ${JSON.stringify(kept)}`;
  });
}

/** What the models had to fill in. */
const gaps = (source, loaded) =>
  leaves(loaded)
    .filter(({ path }) => path.reduce((inner, key) => inner?.[key], source) === undefined)
    .map(({ path }) => `${path.join(".")} is not stored`);

const plain = (document) => JSON.parse(JSON.stringify(document.toObject()));

async function deadEnds(source, { system, gm }) {
  const found = [];
  for (const text of new Set(leaves(source).map(({ value }) => String(value)))) {
    for (const [, file] of text.matchAll(/(?:^|src=")((?:systems|icons)\/[^"]+)/g)) {
      if (!findFile(system, file)) found.push(`there is no image ${file}`);
    }
    for (const [uuid] of text.matchAll(/Compendium(?:\.[\w-]+){4,}/g)) {
      if (!(await gm.fromUuid(uuid))) found.push(`${uuid} leads nowhere`);
    }
  }
  return found;
}

eachGeneration("the compendia", (generation) => {
  test("every entry loads whole, with no dead link or missing image", async () => {
    const table = await openTable({ generation });
    const faults = [];
    let loaded = 0;
    for (const { metadata, documents: sources } of table.system.packs) {
      const pack = table.gm.game.packs.get(metadata.id);
      loaded += (await pack.getDocuments()).length;
      for (const source of sources) {
        const document = pack.get(source._id);
        const stored = document && plain(document);
        const lost = stored ? [...losses(source, stored), ...gaps(source, stored)] : ["it is invalid"];
        const found = [...lost, ...(await deadEnds(source, table))];
        faults.push(...found.map((fault) => `${metadata.name}, ${source.name}: ${fault}`));
      }
    }
    expect(faults).toEqual([]);
    expect(loaded).toBe(filesIn("packs").filter((file) => file.endsWith(".yml") && !file.endsWith("/art.yml")).length);
  });
});

test("the adventure's actors, scenes and tokens are complete, each token with a delta", async () => {
  // Packs are stored in V13's shape, which has no levels.
  const { gm, system } = await openTable({ generation: 13 });
  const { documents } = system.packs.find(({ metadata }) => metadata.type === "Adventure");
  const [actors, scenes] = ["actors", "scenes"].map((key) => documents.flatMap((adventure) => adventure[key]));
  const { Actor, Scene } = gm.window;
  for (const source of actors) expect(gaps(source, plain(new Actor(structuredClone(source))))).toEqual([]);
  for (const source of scenes) {
    expect(gaps(source, plain(new Scene(structuredClone(source))))).toEqual([]);
    expect(losses(source, plain(new Scene(structuredClone(source))))).toEqual([]);
    expect(source).toMatchObject({ fog: { exploration: true }, tokenVision: true });
    expect(source.environment.darknessLevel).toBeGreaterThan(0);
    for (const key of ["walls", "lights", "notes", "regions"]) expect(source[key].length, key).toBeGreaterThan(0);
  }
  const tokens = scenes.flatMap((scene) => scene.tokens);
  expect(tokens.length).toBeGreaterThan(0);
  for (const { _id, delta } of tokens) expect(delta).toMatchObject({ _id, system: {}, items: [], effects: [] });
});

test("the browser's AP filter finds every spell that costs 1 AP from the index alone", async () => {
  const spells = filesIn("packs/irontithe/spells").map((file) => parse(readFileSync(file, "utf8")));
  const cheap = spells.filter(({ ap = 1 }) => ap === 1).map(({ name }) => name);
  expect(cheap.length).toBeGreaterThanOrEqual(28);

  const { gm, settle } = await openTable();
  await gm.game.system.api.browse({ kind: "spells" });
  const browser = gm.window.document.querySelector("#irontithe-browser");
  const filter = Object.assign(browser.querySelector("[data-filter=ap]"), { value: "1" });
  filter.dispatchEvent(new gm.window.Event("change", { bubbles: true }));
  await settle();
  browser.querySelector("[data-action=more]")?.click();
  await settle();
  expect([...browser.querySelectorAll("[data-uuid]")].map((row) => row.dataset.name).sort()).toEqual(cheap.sort());
  expect(gm.game.packs.get("irontithe.spells").size).toBe(0);
});

test("the sandbox's index holds what is stored, without a model's defaults", async () => {
  const { gm, host } = await openTable();
  const records = host.world.table("Item", "irontithe.spells");
  const [spell] = records.values();
  const { slug } = spell.system;
  records.set(spell._id, { ...spell, system: { slug, tn: 7 } });
  const index = await gm.game.packs.get("irontithe.spells").getIndex({ fields: ["system.tn", "system.ap"] });
  expect(index.get(spell._id).system).toEqual({ slug, tn: 7 });
});
