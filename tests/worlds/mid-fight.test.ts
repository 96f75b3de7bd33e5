// A world that format 1 saved in its first round. Isolde sustains Root on the second goblin, and the first has taken 7
// and is Bleeding 2. Maud has taken 8, drunk one of three Tonics for 2, and been felled by 40.
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { FORMAT } from "../../src/table/system.ts";
import { seat, woundsOf } from "../support/skirmish.ts";
import { eachGeneration, openTable } from "../support/table.ts";

const saved = (name) => JSON.parse(readFileSync(`tests/fixtures/worlds/${name}.json`, "utf8"));
const plain = (data) => JSON.parse(JSON.stringify(data));

async function opened(generation, name) {
  const table = await openTable({ generation, world: saved(name) });
  await expect.poll(() => table.gm.game.settings.get("irontithe", "format"), { timeout: 20_000 }).toBe(FORMAT);
  await table.settle();
  return table;
}

eachGeneration("a fight saved in format 1", (generation) => {
  it.each(["format-1", "format-1-mid-fight"])("keeps every figure of %s, and is upgraded once", async (name) => {
    const [world, table] = [saved(name), await opened(generation, name)];
    const after = table.snapshot();
    const upgraded = ({ marks, receipts, prunedAt, format, ...system } = {}) => ({
      ...system,
      ...(marks && { counters: marks }),
    });
    const kept = ({ system, items = [] }) => ({
      system: upgraded(system),
      items: items.map(({ name, system: { quantity } }) => ({
        name,
        system: quantity === undefined ? {} : { quantity },
      })),
    });
    expect(after.actors).toMatchObject(world.actors.map(kept));
    const deltas = ({ scenes }) => scenes.flatMap(({ tokens }) => tokens.map(({ delta }) => delta?.system ?? {}));
    // A token that stored more than it did before would no longer inherit it from its actor.
    expect(deltas(after).map(({ history, ...rest }) => rest)).toEqual(deltas(world).map(upgraded));
    expect(JSON.stringify([after.actors, after.scenes])).not.toMatch(/"marks":|"prunedAt":|"format":1/);
    expect((await openTable({ generation, world: after })).writes).toEqual([]);
  });

  it("plays on: its cards can be undone, and its spell ends when the caster falls", async () => {
    const table = await opened(generation, "format-1-mid-fight");
    const { api, maud, isolde, goblins } = seat(table.gm);
    const standing = (actor) => plain([woundsOf(actor), ...[...actor.statuses].sort()]);
    const [drink, felling] = table.gm.game.messages.contents.slice(-2);
    expect([maud, goblins[0].actor, goblins[1].actor].map(standing)).toEqual([
      [0, "prone", "unconscious"],
      [23, "bleeding"],
      [30, "pinned"],
    ]);
    await api.undo({ message: felling });
    expect(standing(maud)).toEqual([17]);
    await api.undo({ message: drink });
    expect([woundsOf(maud), maud.items.getName("Tonic").system.quantity]).toEqual([15, 3]);

    const fall = await api.affect({ targets: [isolde], damage: "50" });
    expect([isolde.system.effects.some(({ sustains }) => sustains), standing(goblins[1].actor)]).toEqual([false, [30]]);
    await api.undo({ message: fall });
    expect(standing(goblins[1].actor)).toEqual([30, "pinned"]);

    await table.gm.game.actors.getName("Goblin").update({ "system.characteristics.physique": 4 });
    expect(goblins.map(({ actor }) => actor.system.characteristics.physique)).toEqual([4, 4, 4]);
  });
});
