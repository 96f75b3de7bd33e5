import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { eachGeneration, openTable } from "../../support/table.ts";

const saved = () => JSON.parse(readFileSync("tests/fixtures/worlds/format-1.json", "utf8"));

const positionsOn = ({ game }) =>
  game.combats.map(({ round, system: { ruleset, step, acting, joined } }) => [
    ruleset,
    round,
    step,
    acting,
    joined.length,
  ]);

eachGeneration("a fight saved in format 1", (generation) => {
  it("carries on from the same turn in every ruleset, also after a reload", async () => {
    const world = saved();
    const [, ...ordered] = world.combats.map(({ system }) => system.order);
    const { gm, settle } = await openTable({ generation, world });
    expect(positionsOn(gm)).toEqual([
      ["irontithe", 1, 2, "adversaries", 9],
      ...ordered.map(({ ruleset, acting }) => [ruleset, 1, 2, acting, 5]),
    ]);
    for (const combat of gm.game.combats) await combat.nextTurn();
    await settle();
    const moved = positionsOn(gm);
    expect(moved[0]).toEqual(["irontithe", 2, 3, "party", 9]);
    expect(moved.map(([, , step]) => step)).toEqual([3, 3, 3, 3, 3]);
    expect(positionsOn(await gm.reload())).toEqual(moved);
  });

  it("stays where it had been stepped back to, and starts no turn twice", async () => {
    const world = saved();
    Object.assign(world.combats[0].system, { first: "adversaries", acting: "party", reached: 4 });
    const { gm, writes } = await openTable({ generation, world });
    expect(positionsOn(gm)[0]).toEqual(["irontithe", 1, 2, "party", 9]);
    writes.length = 0;
    await gm.game.combats.contents[0].nextRound();
    expect(positionsOn(gm)[0]).toEqual(["irontithe", 2, 3, "adversaries", 9]);
    expect(new Set(writes.map(({ documentName }) => documentName))).toEqual(new Set(["Combat"]));
  });
});
