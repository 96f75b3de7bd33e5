import { expect, it } from "vitest";
import { runInSlices } from "../../../src/table/slices.ts";
import { runToEnd, within } from "../../../src/table/engine/odds.ts";

function* plays(count) {
  for (let play = 0; play < count; play++) yield;
  return "odds";
}

it("gives up a computation that takes more plays than it may", () => {
  expect([10, 11, Infinity].map((count) => runToEnd(within(10, plays(count))))).toEqual(["odds", undefined, undefined]);
});

it("lets other tasks run during an endless computation, and stops it once it is stale", async () => {
  let wanted = true;
  setTimeout(() => (wanted = false));
  expect(await runInSlices(plays(Infinity), () => wanted)).toBeUndefined();
});
