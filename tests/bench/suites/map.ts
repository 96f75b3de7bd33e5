// The geometry on a crowded dungeon, in Node. Drawing is not timed.
import { seededDie } from "../../../src/irontithe/rules/tactics/skirmish.ts";
import { aim, catcherOf, caughtBy } from "../../../src/table/engine/geometry/areas.ts";
import { outlineOf } from "../../../src/table/engine/geometry/outline.ts";
import { approach } from "../../../src/table/engine/geometry/paths.ts";
import { coverOf } from "../../../src/table/engine/geometry/sight.ts";
import { costOf, entersAt, leavesReachAt, stepsOf } from "../../../src/table/engine/geometry/steps.ts";
import { at, mapWith, spot, wall } from "../../table/geometry/support.ts";
import { amount, ensure, median } from "../figures.ts";

const [SQUARES, TOKENS, WALLS, RUNS] = [60, 60, 1000, 200];

/** The same 1,000 squares of wall, each drawn in so many pieces, round a crowd in the middle. */
function dungeon(pieces) {
  const die = seededDie(1);
  const walls = Array.from({ length: WALLS }).flatMap(() => {
    const [x, y, dx] = [die(SQUARES), die(SQUARES), die(2) - 1];
    const along = (n) => [x + (dx * n) / pieces, y + ((1 - dx) * n) / pieces];
    return Array.from({ length: pieces }, (_, n) => wall(...along(n), ...along(n + 1)));
  });
  const tokens = Array.from({ length: TOKENS }, (_, n) => at(20 + (n % 10) * 2, 20 + Math.floor(n / 10) * 3 + die(2)));
  const terrain = [{ feet: 10, holds: ({ x }) => x > 2600 && x < 2900 }];
  return { walls, tokens, terrain };
}

function timed(work, runs = RUNS) {
  const times = Array.from({ length: runs }, (_, run) => {
    const began = performance.now();
    work(run);
    return performance.now() - began;
  });
  return median(times);
}

function measure(pieces) {
  const { walls, tokens, terrain } = dungeon(pieces);
  const map = mapWith(walls, { terrain });
  const done = { caught: 0, provoked: 0, arrived: 0 };
  const aiming = timed((run) => {
    const area = aim(map, { shape: "circle", feet: 30 }, tokens[0], spot(20 + run / 10, 22 + (run % 17)));
    outlineOf(map, area);
    for (const target of caughtBy(map, area, tokens)) done.caught += coverOf(map, area.origin, target).length;
  });
  const moving = timed((run) => {
    const [mover, ...others] = [...tokens.slice(run % TOKENS), ...tokens.slice(0, run % TOKENS)];
    const steps = stepsOf(map.grid, mover, [{ x: mover.x + 1200, y: mover.y + 500 }]);
    costOf(map, steps);
    done.provoked += others.filter((foe) => leavesReachAt(map, steps, foe, 5) >= 0).length;
    for (const origin of others.slice(0, 10)) entersAt(steps, catcherOf(map, { shape: "circle", origin, feet: 15 }));
  });
  const planning = timed(() => {
    // A map that has learnt nothing from earlier searches, as at the start of a plan.
    const fresh = { ...map };
    for (const foe of tokens.slice(0, 8)) {
      const obstacles = tokens.filter((one) => one !== foe);
      for (const hero of tokens.slice(30, 34))
        done.arrived += Number(approach(fresh, foe, hero, { allowance: 60, obstacles }).arrives);
    }
  }, 15);
  ensure(Object.values(done).every(Boolean), "blasts to catch, moves to provoke and foes to arrive");
  return { aiming, moving, planning, indexing: timed(() => mapWith(walls), 15) };
}

export function map() {
  measure(1);
  const [small, large] = [measure(1), measure(10)];
  const cases = [
    ["aiming", "Aiming a 30 ft blast, for one frame", 8],
    ["moving", "A move's checks", 5],
    ["planning", "Routes for 8 foes to each of 4 heroes", 150],
    ["indexing", "Indexing the walls, after one changes"],
  ];
  return [
    ...cases.map(([key, name, most]) => ({ name, value: small[key], unit: "ms", most })),
    ...cases.slice(0, 3).map(([key, name]) => ({
      ...{ name: `${name}, with ten times the walls`, value: large[key] / small[key], unit: "×", most: 10 },
      from: `${amount(small[key])} to ${amount(large[key], "ms")}`,
    })),
  ];
}
