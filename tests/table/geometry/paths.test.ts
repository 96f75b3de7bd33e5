import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { feetBetween } from "../../../src/table/engine/geometry/distance.ts";
import { axesOf, PLAIN_GRID, stepsAcross } from "../../../src/table/engine/geometry/grid.ts";
import { approach, routesFrom, stepsAlong } from "../../../src/table/engine/geometry/paths.ts";
import { canReach } from "../../../src/table/engine/geometry/sight.ts";
import { costOf, entersAt, leavesReachAt, nearsAt, push, stepsOf } from "../../../src/table/engine/geometry/steps.ts";
import {
  anyGrid,
  anyWalls,
  at,
  gridWith,
  holdsFor,
  mapWith,
  meets,
  onGrid,
  squareOf,
  walkEverywhere,
  wall,
  whole,
} from "./support.ts";

const anySpace = fc.tuple(whole(-4, 4), whole(-4, 4)).filter(([i, j]) => i !== 0 || j !== 0);
const keyOf = (grid, { x, y }) =>
  axesOf(grid, x - 50, y - 50)
    .map((axis) => Math.round(axis) + 0)
    .join(" ");

describe("a move", () => {
  it("goes one space at a time, and costs its distance", () =>
    holdsFor([anyGrid, whole(2, 7), whole(-7, 7)], (grid, i, j) => {
      const [from, to] = [onGrid(grid, 0, 0), onGrid(grid, i, j)];
      const steps = stepsOf(grid, from, [to]);
      for (const [n, step] of steps.slice(1).entries())
        expect(stepsAcross(grid, step.x - steps[n].x, step.y - steps[n].y)).toBeCloseTo(1);
      expect(costOf(mapWith([], { grid }), steps).feet).toBe(feetBetween(grid, from, to));
    }));

  it("leaves a reach, even one that it only passes through", () => {
    const leaves = (from, ...way) => leavesReachAt(mapWith(), stepsOf(PLAIN_GRID, from, way), at(0, 0), 5);
    expect([leaves(at(1, 0), at(4, 0)), leaves(at(1, 0), at(1, 1), at(-1, 1)), leaves(at(-3, 1), at(3, 1))]).toEqual([
      1, -1, 5,
    ]);
    expect(leaves(at(1, 0), at(1, 0, { elevation: 20 }))).toBe(2);
    expect(leavesReachAt(mapWith([wall(1, -3, 1, 3)]), [at(1, 0), at(2, 0)], at(0, 0), 5)).toBe(-1);
  });

  it("enters a shape, nears what is feared, and pays for the worst terrain once", () => {
    const steps = stepsOf(PLAIN_GRID, at(0, 0), [at(4, 0)]);
    expect([entersAt(steps, ({ x }) => x > 200 && x < 300), entersAt(steps, () => true)]).toEqual([2, -1]);
    expect([nearsAt(PLAIN_GRID, steps, at(9, 0)), nearsAt(PLAIN_GRID, steps, at(-2, 0))]).toEqual([1, -1]);
    const terrain = [
      { feet: 5, holds: () => true },
      { feet: 10, holds: ({ x }) => x > 200 },
      { factor: 2, holds: ({ x }) => x > 400 },
    ];
    expect(costOf(mapWith([], { terrain }), steps)).toEqual({ feet: 25, terrain: 10 });
  });
});

describe("a push", () => {
  const pushed = (map, body, source, feet, others = []) => {
    const { to, stopped } = push(map, body, source, feet, others);
    return [...squareOf(to), stopped];
  };

  it("goes straight away, to the last free square", () => {
    expect(pushed(mapWith(), at(1, 1), at(0, 0), 10)).toEqual([3, 3, false]);
    expect(pushed(mapWith([wall(3, -2, 3, 2)]), at(1, 0), at(0, 0), 20)).toEqual([2, 0, true]);
    expect(pushed(mapWith(), at(1, 0), at(0, 0), 20, [at(2, 0, { elevation: 20 }), at(4, -1, { size: 2 })])).toEqual([
      3,
      0,
      true,
    ]);
    expect(pushed(mapWith([wall(4, 1.2, 4, 2)]), at(1, 0, { size: 2 }), at(-1, 0, { size: 2 }), 20)).toEqual([
      2,
      0,
      true,
    ]);
    expect(
      pushed(mapWith([], { bounds: { left: 0, top: 0, right: 300, bottom: 300 } }), at(1, 0), at(0, 0), 20),
    ).toEqual([2, 0, true]);
    expect(pushed(mapWith(), at(1, 1), at(1, 1), 10)).toEqual([1, 1, false]);
    expect(pushed(mapWith([], { grid: gridWith({ feet: 10 }) }), at(1, 0), at(0, 0), 5)).toEqual([2, 0, false]);
    expect(pushed(mapWith([], { grid: gridWith({ kind: "gridless" }) }), at(3, 4), at(0, 0), 25)).toEqual([
      6,
      8,
      false,
    ]);
  });

  it("never goes too far, nearer or onto a body", () =>
    holdsFor([anyGrid, anySpace, fc.array(anySpace), whole(1, 5)], (grid, source, others, spaces) => {
      const [body, from] = [onGrid(grid, 0, 0), onGrid(grid, ...source)];
      const { to } = push(
        mapWith([], { grid }),
        body,
        from,
        spaces * 5,
        others.map((one) => onGrid(grid, ...one)),
      );
      expect(feetBetween(grid, body, to)).toBeLessThanOrEqual(spaces * 5);
      expect(feetBetween(grid, from, to)).toBeGreaterThanOrEqual(feetBetween(grid, from, body));
      expect(others.map((one) => one.join(" "))).not.toContain(keyOf(grid, to));
    }));
});

describe("path-finding", () => {
  const anyField = fc
    .tuple(anyGrid, anyWalls(8), ...[0, 1, 2, 3].map(() => fc.array(anySpace, { maxLength: 10 })))
    .map(([grid, walls, ...lists]) => {
      const [foes, friends, mud, bog] = lists.map(
        (list) => (body) => list.some((one) => one.join(" ") === keyOf(grid, body)),
      );
      const [obstacles, passable] = lists.map((list) => list.map((one) => onGrid(grid, ...one)));
      const feet = walkEverywhere(grid, {
        span: 5,
        canStep: (from, to) => !foes(to) && !walls.some((one) => meets(from, to, one)),
        terrainAt: (body) => (bog(body) ? 10 : mud(body) ? 5 : 0),
      });
      const ends = [...feet].filter(
        ([key, cost]) => cost <= 25 && !friends(onGrid(grid, ...key.split(" ").map(Number))),
      );
      const map = mapWith(walls, {
        grid,
        terrain: [
          { feet: 5, holds: mud },
          { feet: 10, holds: bog },
        ],
      });
      return { grid, map, ends, walk: { allowance: 25, obstacles, passable } };
    });

  it("finds every place in the allowance, and the cheapest way into reach", () =>
    holdsFor(
      [anyField, anySpace, fc.constantFrom(5, 15)],
      ({ grid, map, ends, walk }, space, reach) => {
        const [body, target] = [onGrid(grid, 0, 0), onGrid(grid, ...space)];
        const routes = routesFrom(map, body, walk);
        expect(Object.fromEntries(routes.map(({ to, feet }) => [keyOf(grid, to), feet]))).toEqual(
          Object.fromEntries(ends),
        );

        const route = approach(map, body, target, { ...walk, reach });
        const costs = ends.filter(([key]) => canReach(map, onGrid(grid, ...key.split(" ").map(Number)), target, reach));
        const { feet, terrain } = costOf(map, stepsAlong(route));
        expect([route.arrives, route.feet, route.feet <= 25]).toEqual([costs.length > 0, feet + terrain, true]);
        if (route.arrives) expect(route.feet).toBe(Math.min(...costs.map(([, cost]) => cost)));
      },
      60,
    ));

  it("sets off round a long wall, and keeps a large body out of a narrow door", () => {
    const map = mapWith([wall(2, -20, 2, 4), wall(2, 5, 2, 20)]);
    const route = approach(map, at(1, -3), at(3, -3), { allowance: 20 });
    expect([squareOf(route.to)[1], route.feet, route.arrives]).toEqual([1, 20, false]);
    const through = (size) => routesFrom(map, at(-1, 3, { size }), { allowance: 40 }).some(({ to }) => to.x > 200);
    expect([1, 2, 3].map(through)).toEqual([true, false, false]);
  });

  it("walks without a grid, pays terrain once a turn, and stays put for another floor", () => {
    const open = mapWith([wall(2, -1, 2, 2)], { grid: gridWith({ kind: "gridless" }) });
    expect(approach(open, at(0.13, 0.2), at(4, 0), { allowance: 30 }).arrives).toBe(true);
    const mud = mapWith([], { terrain: [{ feet: 10, holds: () => true }] });
    expect(
      [0, 10].map((terrainPaid) => approach(mud, at(0, 0), at(3, 0), { allowance: 30, terrainPaid }).feet),
    ).toEqual([20, 10]);
    expect(approach(mud, at(0, 0), at(3, 0, { level: "up" }), { allowance: 30 })).toMatchObject({
      feet: 0,
      arrives: false,
    });
  });
});
