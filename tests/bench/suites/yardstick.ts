// Work that never changes, so that figures from two machines can be compared.
import { timing } from "../figures.ts";
import { atTable } from "../table.ts";

function fixedWork() {
  let seed = 1;
  const next = () => (seed = (seed * 48271) % 2147483647);
  const records = Array.from({ length: 50_000 }, () => ({ key: next().toString(36), value: next() }));
  JSON.parse(JSON.stringify(records)).sort((a, b) => a.value - b.value);
}

export const yardstick = () =>
  atTable(async (seat) => [
    timing("Make, copy and sort 50,000 records", await (await seat("gm")).sample(7, fixedWork)),
  ]);
