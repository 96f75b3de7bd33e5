// An attack and a round in every ruleset, cut short in each way after each of their writes.
import { describe, expect, it } from "vitest";
import { CUTS, FIGHTS, MOVES, stateOf, undisturbed } from "./support.ts";

describe.each(FIGHTS)("in $type", (fight) => {
  const cases = Object.keys(CUTS).flatMap((cut) => Object.keys(MOVES).map((move) => [cut, move]));

  it.each(cases)("when %s, the %s ends as if undisturbed", { timeout: 300_000 }, async (cut, move) => {
    const { state, writes } = await undisturbed(fight, move);
    for (let count = 1; count <= writes.length; count++) {
      const client = await CUTS[cut](fight, move, count);
      expect(stateOf(client), `after ${writes.slice(0, count)}`).toEqual(state);
      await client.table.close();
    }
  });
});
