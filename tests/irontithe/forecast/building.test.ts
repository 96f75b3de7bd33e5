import { expect, it } from "vitest";
import { openSkirmish, seat } from "../../support/skirmish.ts";
import { eachGeneration } from "../../support/table.ts";

const numbersOf = (actor) => JSON.stringify([actor._source.system, actor.items.map(({ _source }) => _source.system)]);

eachGeneration("building an encounter", (generation) => {
  it("gives different groups of the wanted kind, on which other dice agree, and writes nothing", async () => {
    const table = await openSkirmish({ generation, users: ["gm"] });
    const { api, maud, isolde } = seat(table.gm);
    const party = [maud, isolde];
    table.writes.length = 0;
    const built = await api.buildEncounter({ party, verdict: "Hard", traits: ["Undead", "Beast"], groups: 2 });
    const groups = [built, ...built.others];
    expect(new Set(groups.map(({ adversaries }) => adversaries[0].actor.name)).size).toBe(2);
    for (const { adversaries, forecast } of groups) {
      for (const { actor } of adversaries) expect(actor.system.traits.join()).toMatch(/undead|beast/);
      const again = await api.forecast({ party, adversaries, seed: 77, fights: 300 });
      expect([forecast.verdict, again.verdict]).toEqual(["hard", "hard"]);
    }
    const include = table.gm.game.actors.getName("Goblin");
    expect((await api.buildEncounter({ party, verdict: "deadly", include })).adversaries[0].actor).toBe(include);
    expect(table.writes.filter(({ documentName }) => documentName !== "Setting")).toEqual([]);
    await expect(api.buildEncounter({ party, verdict: "epic" })).rejects.toThrow(/verdict/);
    await expect(api.buildEncounter({ party, verdict: "easy", traits: ["robot"] })).rejects.toThrow(/robot/);
    await expect(api.buildEncounter({ party: [], verdict: "easy" })).rejects.toThrow(/party is empty/);
  }, 120_000);

  it("scales a creature there and back, keeping its hurts and what the GM has typed since", async () => {
    const table = await openSkirmish({ generation, users: ["gm"] });
    const { api, maud, goblins } = seat(table.gm);
    const { actors, packs } = table.gm.game;
    const pack = packs.get("irontithe.bestiary");
    const source = await pack.getDocument(pack.index.getName("Millpond Hag")._id);
    const hag = await table.gm.Actor.create(actors.fromCompendium(source));
    const token = goblins[0].actor ?? goblins[0];
    for (const actor of [hag, token]) {
      await actor.update({ "system.wounds.value": actor.system.wounds.max - 2 });
      const before = numbersOf(actor);
      for (const step of [7, -6, 20]) {
        await api.scaleCreature({ actor, step });
        expect(numbersOf(actor)).not.toBe(before);
        expect(actor.system.wounds.max - actor.system.wounds.value).toBe(2);
      }
      await api.scaleCreature({ actor, by: -20 });
      expect(numbersOf(actor)).toBe(before);
    }
    await api.scaleCreature({ actor: hag, step: 6 });
    const [{ text, damage }] = hag.items.getName("Weedy Fingers").system.abilities;
    expect(text).toContain(`${damage} damage`);
    await hag.sheet.render({ force: true });
    expect(hag.sheet.element.textContent).toMatch(/Scaled by\s+\+6/);
    await hag.update({ "system.defense": 12 });
    for (const step of [10, 0]) expect((await api.scaleCreature({ actor: hag, step })).system.defense).toBe(12);
    await expect(api.scaleCreature({ actor: maud, step: 1 })).rejects.toThrow(/not a creature/);
    await expect(api.scaleCreature({ actor: hag, step: 21 })).rejects.toThrow(/step 20/);
  });
});

it("scales a power that is added to a scaled creature, and takes it back with the rest", async () => {
  const table = await openSkirmish({ users: ["gm"] });
  const { api, goblin, goblins } = seat(table.gm);
  await api.scaleCreature({ actor: goblin, step: 12 });
  goblins[0].object.control();
  const { element } = await api.browse({ kind: "powers", search: "Fire Breath" });
  element.querySelector("[data-action=take]").click();
  await table.settle();
  const damage = () => goblin.items.getName("Fire Breath").system.abilities[0].damage;
  const scaled = damage();
  await api.scaleCreature({ actor: goblin, step: 0 });
  expect([scaled, damage()]).toEqual([expect.stringMatching(/d10 \+ \d\d/), expect.stringMatching(/d10$/)]);
});

it("leaves a creature's scale behind when its goods are taken or its powers copied", async () => {
  const table = await openSkirmish({ users: ["gm"] });
  const { api, maud, goblin } = seat(table.gm);
  const bite = { type: "ability", name: "Bite", abilities: [{ test: "attack", target: "chosen", damage: "1d10" }] };
  const salve = { type: "consumable", name: "Salve", abilities: [{ healing: "2d10" }] };
  const ogre = await api.importActor({ type: "creature", name: "Ogre", items: ["Greataxe", salve, bite] });
  const dataOf = (actor, name) => ({ ...actor.items.getName(name)._source.system, equipped: false });
  const written = ["Greataxe", "Salve", "Bite"].map((name) => structuredClone(dataOf(ogre, name)));
  await api.scaleCreature({ actor: ogre, step: 12 });
  expect(dataOf(ogre, "Greataxe").toHit).toBe(4);
  for (const item of ["Greataxe", "Salve"]) await api.give({ actor: ogre, to: maud, item });
  await goblin.sheet.render({ force: true });
  await goblin.sheet._onDropItem(new table.gm.Event("drop"), ogre.items.getName("Bite"));
  await table.settle();
  expect([dataOf(maud, "Greataxe"), dataOf(maud, "Salve"), dataOf(goblin, "Bite")]).toEqual(written);
  await api.undo({ message: table.gm.game.messages.contents.at(-2) });
  await table.settle();
  expect([maud.items.getName("Greataxe"), dataOf(ogre, "Greataxe").toHit]).toEqual([undefined, 4]);
});

it("makes a fight Hard by its numbers, places it ahead of the party, and then adjusts only those in it", async () => {
  const table = await openSkirmish({ users: ["gm"] });
  const { document, game } = table.gm;
  const { api, maud, isolde, goblins } = seat(table.gm);
  const find = (selector) => document.querySelector(`.forecast ${selector}`);
  const click = (selector) => (document.querySelector(selector).click(), table.settle());
  const enter = (selector, value) => {
    Object.assign(find(selector), { value }).dispatchEvent(new table.gm.Event("input", { bubbles: true }));
    return table.settle();
  };
  async function make(verdict) {
    await enter('[name="muster.verdict"]', verdict);
    await click(".forecast [data-action=make]");
    await expect.poll(() => find("[role=status] h2")?.textContent.toLowerCase(), { timeout: 90_000 }).toBe(verdict);
  }
  const bite = { test: "attack", target: "chosen", ap: "1", damage: "1d10" };
  const items = [{ type: "ability", name: "Bite", abilities: [bite] }];
  await api.importActor({ type: "creature", name: "Stoatling", tier: "Minion", wounds: 6, defense: 6, ap: 1, items });

  await click("[data-irontithe=forecast]");
  await enter('[name="search.adversaries"]', "Stoatling");
  await click(".forecast [data-side=adversaries] [data-action=add]");
  await make("hard");
  const count = Number(find("[data-side=adversaries] li input").value);
  expect(count).toBeGreaterThan(2);
  await click(".forecast .sides > [data-action=start]");
  await expect.poll(() => game.combat?.started).toBe(true);
  const foes = game.combat.combatants.filter(({ actor }) => ![maud, isolde].includes(actor)).map(({ token }) => token);
  // The party stands near the top of the scene, and its middle is below them.
  expect(foes.map(({ y }) => y >= 800)).toEqual(Array(count).fill(true));

  const steps = (tokens) => tokens.map(({ actor }) => actor.flags.irontithe?.scaling?.step ?? 0);
  const [before] = steps(foes);
  await click("[data-irontithe=forecast]");
  await make("deadly");
  expect(Math.min(...steps(foes))).toBeGreaterThan(before);
  expect([game.combat.combatants.size, steps(goblins)]).toEqual([count + 2, [0, 0, 0]]);
}, 240_000);

it("counts each of several quick clicks, and scales a linked creature that is on the scene at once", async () => {
  const table = await openSkirmish({ users: ["gm"] });
  const { document, game } = table.gm;
  const { goblins } = seat(table.gm);
  const goblin = game.actors.getName("Goblin");
  const click = (selector, times = 1) => {
    for (let made = 0; made < times; made++) document.querySelector(selector).click();
    return table.settle();
  };
  await goblin.sheet.render({ force: true });
  await click(".actor-sheet [data-what=plus]", 3);
  await expect.poll(() => goblin.flags.irontithe.scaling.step).toBe(3);

  for (const token of goblins.slice(1)) await token.delete();
  await goblins[0].update({ actorLink: true });
  await click("[data-irontithe=forecast]");
  await click(".forecast [data-action=scene]");
  await click(".forecast [data-action=minus]", 2);
  await expect.poll(() => goblin.flags.irontithe.scaling.step).toBe(1);
});

it("starts the encounter that the GM has begun to set up, and leaves no second one", async () => {
  const table = await openSkirmish({ users: ["gm"] });
  const { document, game, Combat } = table.gm;
  const { goblins } = seat(table.gm);
  const click = (selector) => (document.querySelector(selector).click(), table.settle());
  const combatants = goblins.map(({ id, actorId, parent }) => ({ tokenId: id, actorId, sceneId: parent.id }));
  const combat = await Combat.create({ combatants, system: { terrain: "rough" } });
  await click("[data-irontithe=forecast]");
  await click(".forecast [data-action=scene]");
  await click(".forecast .sides > [data-action=start]");
  await expect.poll(() => combat.started).toBe(true);
  expect([game.combats.size, combat.combatants.size, combat.system.terrain]).toEqual([1, 5, "rough"]);
  // Foundry records movement only for the active encounter.
  expect(combat.active).toBe(true);
});

it.each([[[6]], [[-4]], [[3, 6]], [[6, -4, 0]]])(
  "lets a blow be undone after its target has been scaled to %j",
  async (steps) => {
    const table = await openSkirmish({ users: ["gm"] });
    const { api, maud, goblin } = seat(table.gm);
    const lost = () => goblin.system.wounds.max - goblin.system.wounds.value;
    table.dice(7, 4);
    const message = await api.attack({ actor: maud, weapon: "Longsword", targets: [goblin] });
    for (const step of steps) {
      await api.scaleCreature({ actor: goblin, step });
      await table.settle();
    }
    expect(lost()).toBe(5);
    await api.undo({ message });
    await table.settle();
    expect(lost()).toBe(0);
    await api.apply({ message });
    await table.settle();
    expect(lost()).toBe(5);
  },
);
