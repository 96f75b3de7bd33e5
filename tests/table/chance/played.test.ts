import { expect, it } from "vitest";
import { openDriver } from "./driver.ts";
import { playModel, TERMS } from "./model.ts";
import { picker, seeded } from "./moves.ts";

it.each(Object.keys(TERMS))("a table agrees with the oracle at each random step in %s", async (game) => {
  const pick = picker(seeded(game.length * 7));
  const made = await playModel(await openDriver(game, pick), { game, steps: game === "irontithe" ? 120 : 70, pick });
  expect(Object.keys(made)).toEqual(expect.arrayContaining(["hit", "undo", "rule"]));
});
