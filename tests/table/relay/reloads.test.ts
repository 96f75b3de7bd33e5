import { describe, expect, it } from "vitest";
import { CUTS, FIGHTS, MOVES, stateOf, undisturbed } from "./support.ts";

describe.each(FIGHTS)("the only GM in $type", (fight) => {
  it.each(Object.keys(MOVES))(
    "finishes its %s, once and unasked, after a reload between card and actors",
    async (move) => {
      const { state, writes } = await undisturbed(fight, move);
      const count = Math.max(1, writes.indexOf("ChatMessage") + 1);
      expect(stateOf(await CUTS["the only GM reloads"](fight, move, count))).toEqual(state);
    },
  );
});

it.each(FIGHTS)("closes an encounter of $type, though the only GM reloads as soon as it is deleted", async (fight) => {
  const { state, writes } = await undisturbed(fight, "end");
  const gm = await CUTS["the only GM reloads"](fight, "end", writes.indexOf("Combat") + 1);
  expect([stateOf(gm), gm.game.settings.get("irontithe", "closings")]).toEqual([state, []]);
});
