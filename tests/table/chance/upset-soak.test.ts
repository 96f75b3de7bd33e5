import { expect, it } from "vitest";
import { openDriver } from "./driver.ts";
import { playModel, TERMS } from "./model.ts";
import { attempt, picker, seeded } from "./moves.ts";

/** Now and then the only GM stalls just as the server takes one of a move's writes, and then wakes or reloads. */
const upsetting = (pick, counts) => async (table, move) => {
  const upset = pick(["stall", "reload", ...Array.from({ length: 14 })]);
  if (!upset) return attempt(move);
  const { writes, gm } = table;
  const cut = pick([1, 1, 2]);
  let wake, allowed;
  writes.length = 0;
  writes.push = (write) => Array.prototype.push.call(writes, write) === cut && (wake = gm.stall());
  void attempt(move).then((result) => (allowed = result));
  await table.settle();
  delete writes.push;
  if (!wake) return allowed;
  counts[upset]++;
  if (upset === "reload") await gm.reload();
  else await table.wait(8000).then(wake);
  return true;
};

it.each(Object.keys(TERMS))(
  "a table whose GM stalls and reloads agrees with the oracle at each random step in %s",
  async (game) => {
    const pick = picker(seeded(game.length * 11));
    const counts = { stall: 0, reload: 0 };
    await playModel(await openDriver(game, pick, upsetting(pick, counts)), { game, steps: 250, pick });
    expect(Math.min(counts.stall, counts.reload)).toBeGreaterThan(1);
  },
  600_000,
);
