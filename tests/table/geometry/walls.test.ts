import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { aim, caughtBy } from "../../../src/table/engine/geometry/areas.ts";
import { feetBetween } from "../../../src/table/engine/geometry/distance.ts";
import { outlineOf } from "../../../src/table/engine/geometry/outline.ts";
import { coverOf, hasLineOfEffect, hasLineOfSight } from "../../../src/table/engine/geometry/sight.ts";
import {
  anyGrid,
  anyWalls,
  at,
  gridWith,
  holdsFor,
  isInPolygon,
  mapWith,
  meets,
  onGrid,
  spot,
  squareOf,
  wall,
  whole,
} from "./support.ts";

const anySpot = fc.tuple(whole(-32, 32), whole(-32, 32)).map(([x, y]) => spot(x / 4, y / 4));
const board = (grid) => Array.from({ length: 225 }, (_, n) => onGrid(grid, (n % 15) - 7, Math.floor(n / 15) - 7));

describe("lines", () => {
  it("are stopped by the index as by every wall in turn", () => {
    const kind = fc.record({
      move: fc.boolean(),
      sight: fc.constantFrom("none", "limited", "limited", "normal"),
      open: fc.boolean(),
    });
    holdsFor([anyWalls(40, kind), fc.array(fc.tuple(anySpot, anySpot), { minLength: 10 })], (walls, lines) => {
      const map = mapWith(walls);
      for (const [from, to] of lines) {
        const met = walls.filter((one) => !one.open && meets(from, to, one));
        const height = ({ a, b }, { x, y }) => (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x);
        const place = (one) => (height(one, from) / (height(one, from) - height(one, to))).toFixed(6);
        const limited = new Set(met.filter(({ sight }) => sight === "limited").map(place));
        expect(hasLineOfEffect(map, from, to)).toBe(!met.some(({ move }) => move));
        expect(hasLineOfSight(map, from, to)).toBe(limited.size < 2 && !met.some(({ sight }) => sight === "normal"));
      }
    });
  });

  it("heed a wall's side, its floor and how near a window is", () => {
    const sees = (more, from, to = spot(-from.x / 100, 0, { level: from.level })) =>
      hasLineOfSight(mapWith([wall(0, 5, 0, -5, more)]), from, to);
    expect([sees({ from: "left" }, spot(-1, 0)), sees({ from: "left" }, spot(1, 0))]).toEqual([false, true]);
    expect(["up", "down"].map((level) => sees({ levels: ["up"] }, spot(1, 0, { level })))).toEqual([false, true]);
    expect([1, 3].map((x) => sees({ seenWithin: 200 }, spot(x, 0)))).toEqual([true, false]);
    expect([1, 3].map((x) => sees({ seenBeyond: 200 }, spot(x, 0)))).toEqual([false, true]);
    expect(hasLineOfSight(mapWith(), spot(0, 0, { level: "up" }), spot(1, 0, { level: "down" }))).toBe(false);
  });

  it("give cover by how many corners are cut off", () => {
    const cover = (...walls) => coverOf(mapWith(walls), at(0, 0), at(4, 0));
    expect(cover(wall(0, 0, 9, 0), wall(0, 1, 9, 1), wall(5, 0, 5, 1))).toBe("none");
    expect([cover(wall(3, 0.5, 3, 3)), cover(wall(3, 0, 3, 1))]).toEqual(["partial", "full"]);
    expect([cover(wall(3, 0, 3, 1, { open: true })), cover(wall(3, 0, 3, 1, { sight: "none" }))]).toEqual([
      "none",
      "none",
    ]);
  });
});

describe("areas", () => {
  const squares = (map, area) => caughtBy(map, area, board(map.grid)).map(squareOf);

  it("catch from a space's centre just those within their feet", () =>
    holdsFor(
      [anyGrid, whole(2, 6), whole(0, 3)],
      (grid, spaces, rise) => {
        const origin = { x: 50, y: 50, elevation: 0 };
        const all = board(grid).map((body) => ({
          ...body,
          elevation: grid.kind === "squares" && body.y !== 50 ? 0 : rise * 5,
        }));
        const level = grid.kind === "squares" ? all : board(grid);
        const within = level.filter((body) => feetBetween(grid, at(0, 0), body) <= spaces * 5);
        expect(caughtBy(mapWith([], { grid }), { shape: "circle", origin, feet: spaces * 5 }, level)).toEqual(within);
      },
      80,
    ));

  it("spare those far above, on another floor or behind a wall", () => {
    const blast = { shape: "circle", origin: spot(0.5, 0.5), feet: 10 };
    const bodies = [at(0, 1), at(0, 1, { elevation: 40 }), at(0, 1, { level: "up" }), at(1, 0), at(-3, 0, { size: 2 })];
    expect(caughtBy(mapWith([wall(1, -3, 1, 3)]), blast, bodies)).toEqual([bodies[0], bodies[4]]);
  });

  it("snap to a centre or a corner, and stay on the pointer's side of a wall", () => {
    const circle = (map, x, y, snap) => aim(map, { shape: "circle", feet: 5 }, at(-4, 0), spot(x, y), snap);
    expect(squares(mapWith(), circle(mapWith(), 0.6, 0.4))).toHaveLength(9);
    expect(squares(mapWith(), circle(mapWith(), 0.9, 1.1))).toEqual([
      [0, 0],
      [1, 0],
      [0, 1],
      [1, 1],
    ]);
    expect(circle(mapWith(), 0.9, 1.25, false).origin).toMatchObject({ x: 90, y: 125 });
    const map = mapWith([wall(1, -5, 1, 5)]);
    expect(squares(map, circle(map, 1.1, 1))).toEqual([
      [1, 0],
      [1, 1],
    ]);
    expect(squares(map, circle(map, 1, 1))).toEqual([
      [0, 0],
      [0, 1],
    ]);
  });

  it("send a cone or a line from their user, who is spared", () => {
    const from = (shape, feet, x, y) => squares(mapWith(), aim(mapWith(), { shape, feet }, at(0, 0), spot(x, y)));
    expect(from("line", 15, 9, 0.7)).toEqual([
      [1, 0],
      [2, 0],
      [3, 0],
    ]);
    expect(from("line", 10, -3, -3)).toEqual([
      [-2, -2],
      [-1, -1],
    ]);
    expect(from("cone", 10, 0.5, 4)).toEqual([
      [-1, 1],
      [0, 1],
      [1, 1],
      [-2, 2],
      [-1, 2],
      [0, 2],
      [1, 2],
      [2, 2],
    ]);
  });

  it("are outlined round just those whom they catch", () => {
    const grids = fc.oneof(anyGrid, fc.constant(gridWith({ kind: "gridless" })));
    const shapes = fc.constantFrom("circle", "cone", "line");
    holdsFor(
      [grids, anyWalls(12), shapes, whole(2, 6), anySpot],
      (grid, walls, shape, spaces, pointer) => {
        const map = mapWith(walls, { grid });
        const area = aim(map, { shape, feet: spaces * 5 }, { ...at(0, 0), x: 53, y: 57 }, pointer);
        const [open, cut] = [outlineOf(mapWith([], { grid }), area), outlineOf(map, area)];
        for (const { x, y } of board(grid)) {
          const point = { x: x + 1.37, y: y + 2.11 };
          const isSpread = isInPolygon(open, point) && !walls.some((one) => meets(area.origin, point, one));
          expect(isInPolygon(cut, point), `${x} ${y}`).toBe(isSpread);
        }
        if (grid.kind === "gridless") return;
        const caught = caughtBy(mapWith([], { grid }), area, board(grid));
        for (const body of board(grid)) {
          const nudged = [
            [-1, -1],
            [1, -1],
            [-1, 1],
            [1, 1],
          ].map(([x, y]) => isInPolygon(open, { x: body.x + x / 4, y: body.y + y / 4 }));
          expect(nudged, `${body.x} ${body.y}`).toContain(caught.some(({ x, y }) => x === body.x && y === body.y));
        }
      },
      120,
    );
  });
});
