// @vitest-environment node
import { readFileSync } from "node:fs";
import path from "node:path";
import { ClassicLevel } from "classic-level";
import { describe, expect, test } from "vitest";
import { listFiles } from "../../tools/files.ts";
import { compileContent } from "../../tools/packs/compile.ts";
import { scratch } from "./scratch.ts";

const TYPES = { gear: "Item", foes: "Actor", rules: "JournalEntry", tables: "RollTable", tales: "Adventure" };
const prose = { htmlFields: ["description"] };
const SWORD = {
  "packs/game/gear/sword.yml": "{ name: Sword, type: weapon, icon: broadsword, damage: { die: 8, bonus: 1 } }",
};
const OGRE = {
  "packs/game/foes/ogre.yml": "{ name: Ogre, type: creature, icon: ogre, size: large, wounds: 60, ap: 3 }",
};

async function compile(
  files,
  listed = Object.keys(TYPES).filter((name) => Object.keys(files).join().includes(`/${name}/`)),
) {
  const root = scratch({ "template.json": "{}", ...files });
  const out = path.join(root, "out");
  await compileContent(
    root,
    {
      id: "game",
      version: "1.2.3",
      compatibility: { minimum: "13.347" },
      grid: { type: 1, distance: 5, units: "ft" },
      primaryTokenAttribute: "wounds",
      secondaryTokenAttribute: "ap",
      documentTypes: { Item: { weapon: prose, skill: prose }, Actor: { character: prose, creature: prose } },
      packs: listed.map((name) => ({ name, label: name, type: TYPES[name] })),
    },
    out,
  );
  const written = listFiles(out);
  const records = [];
  for (const name of listed) {
    const database = new ClassicLevel(path.join(out, "packs", name), { valueEncoding: "json" });
    for (const [key, value] of await database.iterator().all()) records.push({ key, ...value });
    await database.close();
  }
  const named = (name, collection = "") =>
    records.find((record) => record.name === name && record.key.startsWith(`!${collection}`));
  return { named, written, read: (file) => readFileSync(path.join(out, file), "utf8") };
}

describe("items", () => {
  test("short YAML becomes a whole document, with an id that never changes", async () => {
    const { named, written } = await compile(SWORD);
    expect(named("Sword")).toMatchObject({
      key: "!items!3a7c8f6878508df5",
      type: "weapon",
      img: "systems/game/icons/broadsword.svg",
      folder: null,
      system: { slug: "sword", damage: { die: 8, bonus: 1 } },
      _stats: { coreVersion: "13.347", systemId: "game", systemVersion: "1.2.3" },
    });
    expect(written).toContain("icons/broadsword.svg");
    expect(written.filter((file) => /LOCK|LOG/.test(file))).toEqual([]);
  });

  test("what a source leaves out comes from template.json, at every depth and in owned copies", async () => {
    const weapon = {
      ap: "Number (integer, min 0) = 1",
      formula: 'String = "1d6"',
      worn: "Boolean = true",
      id: "String = generated",
      damage: { die: "Number = 6", bonus: "Number = 0", type: 'String (cut|blunt) = "cut"' },
      charge: { $type: "Schema (nullable) = null", left: "Number = 3" },
      tags: { $type: "Array = []", $each: 'String = ""' },
      riders: { $type: "Array = []", $each: { stacks: "Number = 1", condition: 'String = ""' } },
      ranks: { $type: "TypedObject = {}", $each: { rank: "Number = 0" } },
    };
    const { named } = await compile({
      "template.json": JSON.stringify({ Item: { weapon } }),
      "packs/game/gear/axe.yml": `{ name: Axe, type: weapon, icon: battle-axe, formula: 4, worn: false,
        damage: { die: 8 }, tags: heavy, riders: [{ condition: prone }], ranks: { hew: {} } }`,
      "packs/game/foes/ada.yml": "{ name: Ada, type: character, icon: hood, items: [gear/axe] }",
    });
    for (const collection of ["items", "actors.items"])
      expect(named("Axe", collection).system).toEqual({
        slug: "axe",
        ap: 1,
        formula: "4",
        worn: false,
        damage: { die: 8, bonus: 0, type: "cut" },
        charge: null,
        tags: ["heavy"],
        riders: [{ condition: "prone", stacks: 1 }],
        ranks: { hew: { rank: 0 } },
      });
  });

  test("sub-folders and `folder` become compendium folders", async () => {
    const { named } = await compile({
      "packs/game/gear/heavy-arms/axes/axe.yml": "{ name: Axe, type: weapon, icon: battle-axe }",
      "packs/game/gear/bow.yml": "{ name: Bow, type: weapon, icon: bow-arrow, folder: Bows & Slings }",
    });
    expect(named("Axe").folder).toBe(named("Axes")._id);
    expect(named("Axes")).toMatchObject({ type: "Item", folder: named("Heavy Arms", "folders")._id });
    expect(named("Bow").folder).toBe(named("Bows & Slings")._id);
    expect(named("Bow").system).toEqual({ slug: "bow" });
  });

  test("a description is Markdown with checked links, and rolls are left alone", async () => {
    const { named } = await compile({
      ...SWORD,
      "packs/game/rules/combat.yml": "{ name: Combat, pages: [{ name: Taking Cover, text: Duck. }] }",
      "packs/game/gear/axe.yml": `{ name: Axe, type: weapon, icon: battle-axe, description:
        "**Not** a [[gear/sword]] & 1 < 2.\\n\\n[[/r 2*1d6*3[fire]]]{Burn} or [[rules/combat#taking-cover|hide]]" }`,
    });
    const page = `JournalEntry.${named("Combat")._id}.JournalEntryPage.${named("Taking Cover")._id}`;
    expect(named("Axe").system.description).toBe(
      `<p><strong>Not</strong> a @UUID[Compendium.game.gear.Item.${named("Sword")._id}]{Sword} &amp; 1 &lt; 2.</p>\n` +
        `<p>[[/r 2*1d6*3[fire]]]{Burn} or @UUID[Compendium.game.rules.${page}]{hide}</p>`,
    );
  });
});

describe("actors", () => {
  test("a creature gets full bars and an unlinked, hostile token of its size", async () => {
    const { named, written } = await compile(OGRE);
    expect(named("Ogre").system).toMatchObject({ wounds: { value: 60, max: 60 }, ap: { value: 3, max: 3 } });
    expect(named("Ogre").prototypeToken).toMatchObject({
      name: "Ogre",
      texture: { src: "systems/game/tokens/foe/ogre.svg" },
      width: 2,
      height: 2,
      actorLink: false,
      disposition: -1,
      displayBars: 40,
      displayName: 30,
      bar1: { attribute: "wounds" },
      bar2: { attribute: "ap" },
    });
    expect(written).toEqual(expect.arrayContaining(["tokens/ogre.svg", "tokens/foe/ogre.svg"]));
  });

  test("a character is linked and friendly, and owns copies, bare skills and items of its own", async () => {
    const { named, read } = await compile({
      ...SWORD,
      "packs/game/gear/stealth.yml": "{ name: Stealth, type: skill, icon: hood, description: Hide., cost: 2 }",
      "packs/game/foes/ada.yml": `{ name: Ada, type: character, icon: hood, tint: "#204060", token: { width: 4 }, items: [
        gear/sword, { from: gear/sword, name: Heirloom, damage: { bonus: 2 } }, { from: gear/stealth, rank: 3 },
        { name: Ada's Fist, type: weapon, icon: fist }] }`,
    });
    const owned = (name) => named(name, "actors.items");
    expect(named("Ada").prototypeToken).toMatchObject({ actorLink: true, disposition: 1, width: 4 });
    expect(read(named("Ada").prototypeToken.texture.src.replace("systems/game/", ""))).toContain("#204060");
    expect(named("Ada").items).toEqual(["Sword", "Heirloom", "Stealth", "Ada's Fist"].map((name) => owned(name)._id));
    expect(owned("Heirloom").system).toEqual({ slug: "sword", damage: { die: 8, bonus: 2 } });
    expect(owned("Heirloom")._stats.compendiumSource).toBe(`Compendium.game.gear.Item.${named("Sword", "items")._id}`);
    expect(owned("Stealth").system).toEqual({ slug: "stealth", rank: 3 });
    expect(owned("Ada's Fist").system.slug).toBe("adas-fist");
  });
});

test("a table's results are weighted by their ranges", async () => {
  const { named } = await compile({
    "packs/game/tables/luck.yml": `{ name: Luck, formula: 1d6, results: [
      { range: [1, 5], name: Ill, text: Alas. }, { range: 6, name: Good, flags: { game: { boon: 1 } } }] }`,
  });
  expect(named("Ill")).toMatchObject({ type: "text", range: [1, 5], weight: 5, description: "<p>Alas.</p>" });
  expect(named("Good")).toMatchObject({ range: [6, 6], weight: 1, flags: { game: { boon: 1 } } });
});

test("an adventure holds whole documents that point at each other", async () => {
  const { named } = await compile({
    ...OGRE,
    "packs/game/art/maps/ford.svg": "<svg/>",
    "packs/game/tales/ford.yml": `{ name: The Ford, icon: bridge, actors: [{ from: foes/ogre, folder: Foes }],
      journal: [{ name: Notes, pages: [{ name: Start, text: "[[actors/ogre]]" }] }],
      scenes: [{ name: Ford, background: art/maps/ford.svg, grid: 50, size: [20, 10], journal: notes,
        tokens: [{ actor: ogre, at: [3, 4], hidden: true }] }] }`,
  });
  const { actors, journal, scenes, folders } = named("The Ford");
  expect(journal[0].pages[0].text.content).toBe(`<p>@UUID[Actor.${actors[0]._id}]{Ogre}</p>`);
  expect(scenes[0]).toMatchObject({
    width: 1000,
    height: 500,
    journal: journal[0]._id,
    background: { src: "systems/game/art/maps/ford.svg" },
    tokens: [{ actorId: actors[0]._id, name: "Ogre", x: 150, y: 200, width: 2, hidden: true }],
  });
  expect(folders.find((folder) => folder._id === actors[0].folder)).toMatchObject({ name: "Foes", type: "Actor" });
  expect(JSON.stringify(actors)).not.toContain("_key");
});

const ford = (rest) => ({
  ...SWORD,
  "packs/game/art/maps/ford.svg": "<svg/>",
  "packs/game/tales/ford.yml": `{ name: The Ford, icon: bridge, journal: [{ name: Notes, pages: [{ name: Start }] }],
    scenes: [{ name: Ford, background: art/maps/ford.svg, grid: 50, size: [20, 10], ${rest} }] }`,
});

test("a scene's walls, lights, pins and regions are written in squares and stored in pixels", async () => {
  const { named } = await compile(
    ford(`darkness: 0.8, walls: [{ wall: "1,1 3,1 3,2.5" }, { locked: "0,0 0,1" }], lights: [{ at: [2, 3], feet: 30 }],
      pins: [{ at: [4, 1], page: "journal/notes#start", icon: anvil }],
      regions: [{ name: Mud, terrain: rough, outlines: ["0,0 2,0 2,2"] }]`),
  );
  const { journal, scenes } = named("The Ford");
  expect(scenes[0]).toMatchObject({
    environment: { darknessLevel: 0.8, globalLight: { enabled: false } },
    walls: [
      { c: [50, 50, 150, 50], move: 20, sight: 20, door: 0 },
      { c: [150, 50, 150, 125] },
      { c: [0, 0, 0, 50], door: 1, ds: 2 },
    ],
    lights: [{ x: 100, y: 150, config: { dim: 30, bright: 15 } }],
    notes: [{ x: 200, y: 50, entryId: journal[0]._id, pageId: journal[0].pages[0]._id, text: "Start" }],
    regions: [{ shapes: [{ points: [0, 0, 100, 0, 100, 100] }], behaviors: [{ system: { kind: "rough" } }] }],
  });
});

test.each([
  ['walls: [{ wall: "1,1 21,1" }]', /\[21,1] is not a point on the map/],
  ['walls: [{ wall: "1,1 2," }]', /not a point on the map/],
  ['walls: [{ wall: "1,1" }]', /at least 2 points/],
  ['walls: [{ hedge: "1,1 2,2" }]', /one key, out of wall/],
  ["lights: [{ at: [1, 1] }]", /feet must be/],
  ["pins: [{ at: [1, 1], page: gear/sword, icon: anvil }]", /in the adventure's journal/],
  ['regions: [{ name: Pit, trap: gear/pit, outlines: ["0,0 1,0 1,1"] }]', /"gear\/pit" leads nowhere/],
  ["regions: [{ name: Pit }]", /either a terrain or a trap/],
  ["darkness: 2", /from 0 to 1/],
])("a scene with %s is refused", async (rest, cause) => {
  await expect(compile(ford(rest))).rejects.toThrow(cause);
});

test("listed icons state their size, and stacks get a picture for each count", async () => {
  const { written, read } = await compile({ "packs/game/art.yml": "{ icons: [anvil], stacks: [flame] }" });
  const stacks = ["", "-1", "-2", "-3", "-4", "-5", "-6", "-7", "-8", "-9", "-many"].map(
    (end) => `icons/flame${end}.svg`,
  );
  expect(written).toEqual(["icons/anvil.svg", ...stacks].sort());
  expect(new Set(written.map(read)).size).toBe(written.length);
  expect(read("icons/anvil.svg")).toMatch(/^<svg [^>]*width="256" height="256"/);
});

describe("a fault names its file and cause", () => {
  const item = (rest) => `{ name: X, type: weapon, icon: anvil, ${rest} }`;
  const actor = (rest) => `{ name: X, type: creature, icon: ogre, ${rest} }`;
  test.each([
    ["packs/game/gear/x.yml", "{ name: X, type: weapon, icon: big-anvil }", /no icon "big-anvil".*anvil/],
    ["packs/game/gear/x.yml", "{ name: X, type: wand, icon: anvil }", /"wand" is no Item type/],
    ["packs/game/gear/x.yml", "{ type: weapon, icon: anvil }", /name must be some text/],
    ["packs/game/gear/x.yml", "name: [", /line 1/],
    ["packs/game/gear/x.yml", item('description: "[[gear/axe]]"'), /\[\[gear\/axe]] leads nowhere/],
    ["packs/game/gear/x.yaml", item(""), /lower-case-slug>\.yml/],
    ["packs/game/gear/z/sword.yml", item(""), /gear\/sword\.yml is already gear\/sword/],
    ["packs/game/loot/x.yml", item(""), /does not list the pack "loot"/],
    ["packs/game/foes/x.yml", actor("items: [gear/axe]"), /no pack entry "gear\/axe"/],
    ["packs/game/foes/x.yml", actor("items: [foes/x]"), /kind Actor, not Item/],
    ["packs/game/foes/x.yml", actor("tint: red"), /tint must be a colour/],
    ["packs/game/rules/x.yml", "{ name: X, page: [] }", /no key "page"/],
    ["packs/game/tables/x.yml", "{ name: X, formula: d6, results: [{ range: [6, 1] }] }", /runs backwards/],
    ["packs/game/tales/x.yml", "{ name: X, image: art/Map.svg }", /no file "art\/Map.svg"/],
    ["packs/game/art.yml", "icons: [nonesuch]", /no icon "nonesuch"/],
  ])("%s: %s", async (file, content, cause) => {
    const { message } = await compile({ ...SWORD, [file]: content }).catch((error) => error);
    expect(message).toMatch(cause);
    expect(message.split(": ")[0]).toBe(file);
  });

  test("a listed pack with no sources", async () => {
    await expect(compile(SWORD, ["gear", "foes"])).rejects.toThrow('system.json: the pack "foes" has no sources');
  });
});
