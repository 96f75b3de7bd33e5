import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { feetBetween, overlap, touch } from "../../../src/table/engine/geometry/distance.ts";
import {
  DIAGONALS,
  offsetOf,
  PLAIN_GRID,
  spaceAt,
  spacesOf,
  OTHER_FLOOR,
} from "../../../src/table/engine/geometry/grid.ts";
import { areOpposite, degreesBetween, obstructs } from "../../../src/table/engine/geometry/sides.ts";
import { anyGrid, at, gridWith, holdsFor, onGrid, walkEverywhere, whole } from "./support.ts";

describe("distance", () => {
  it.each([...DIAGONALS.map((diagonals) => ({ diagonals })), { kind: "hexRows" }, { kind: "hexColumns" }])(
    "is the shortest walk, or 5 ft for a touching space: %o",
    (changes) => {
      const grid = gridWith(changes);
      for (const [key, feet] of walkEverywhere(grid, { span: 5 })) {
        const [i, j] = key.split(" ").map(Number);
        const touches = grid.kind === "squares" ? Math.max(Math.abs(i), Math.abs(j)) <= 1 : feet <= 5;
        expect(feetBetween(grid, onGrid(grid, 0, 0), onGrid(grid, i, j)), key).toBe(touches ? 5 : feet);
      }
    },
  );

  it("runs between the nearest squares of large tokens, the same both ways", () => {
    const token = fc.tuple(whole(-6, 6), whole(-6, 6), whole(1, 4));
    const squares = ([x, y, size]) =>
      Array.from({ length: size * size }, (_, n) => at(x + (n % size), y + Math.floor(n / size)));
    holdsFor([fc.constantFrom(...DIAGONALS), token, token], (diagonals, one, other) => {
      const grid = gridWith({ diagonals });
      const [a, b] = [one, other].map(([x, y, size]) => at(x, y, { size }));
      const pairs = squares(one).flatMap((from) => squares(other).map((to) => [from, to]));
      const least = Math.min(...pairs.map(([from, to]) => feetBetween(grid, from, to)));
      expect([feetBetween(grid, a, b), feetBetween(grid, b, a)]).toEqual([least, least]);
      expect(overlap(grid, a, b)).toBe(pairs.some(([from, to]) => from.x === to.x && from.y === to.y));
    });
  });

  it("counts height as it does any other axis, and nothing across floors", () => {
    holdsFor([fc.constantFrom(...DIAGONALS), whole(0, 8), whole(0, 8)], (diagonals, x, y) => {
      const grid = gridWith({ diagonals });
      expect(feetBetween(grid, at(0, 0), at(x, 0, { elevation: y * 5 }))).toBe(feetBetween(grid, at(0, 0), at(x, y)));
    });
    expect(feetBetween(gridWith({ kind: "gridless" }), at(0, 0), at(6, 0, { elevation: 40 }))).toBe(50);
    expect(touch(PLAIN_GRID, at(0, 0), at(1, 0, { elevation: 40 }))).toBe(false);
    expect(feetBetween(PLAIN_GRID, at(0, 0, { level: "cellar" }), at(1, 0, { level: "hall" }))).toBe(OTHER_FLOOR);
  });

  it("keeps a touching square within 5 ft, whatever its size", () => {
    const feet = (grid, x) => feetBetween(gridWith(grid), at(0, 0), at(x, 0));
    expect([feet({ feet: 10 }, 1), feet({ feet: 10 }, 2), feet({ feet: 10 / 3 }, 8)]).toEqual([5, 20, 27]);
    expect(touch(PLAIN_GRID, at(0, 0, { size: 0.5 }), at(1.5, 0, { size: 0.5 }))).toBe(true);
    expect([1.6, 3].map((x) => feet({ kind: "gridless" }, x))).toEqual([5, 15]);
  });

  it("puts a point in the space whose centre is nearest", () =>
    holdsFor([anyGrid, whole(-500, 500), whole(-500, 500)], (grid, x, y) => {
      const gap = (centre) => Math.hypot(centre.x - x, centre.y - y);
      const all = Array.from({ length: 625 }, (_, n) => onGrid(grid, (n % 25) - 12, Math.floor(n / 25) - 12));
      expect(gap(spaceAt(grid, { x, y }))).toBeCloseTo(Math.min(...all.map(gap)));
    }));

  it("gives large tokens 3, 7 and 12 hexes", () => {
    const grid = gridWith({ kind: "hexRows" });
    const between = offsetOf(grid, 0.25, 0.5);
    const token = (size, { x, y }) => ({ ...at(0, 0, { size }), x: 50 + x, y: 50 + y });
    const corner = { x: 50, y: between.y };
    const counts = [token(2, corner), token(3, { x: 0, y: 0 }), token(4, corner)].map(
      (one) => spacesOf(grid, one).length,
    );
    expect(counts).toEqual([3, 7, 12]);
  });
});

describe("sides", () => {
  it("are opposite across a side or a corner", () => {
    const ogre = at(0, 0, { size: 2 });
    const opposite = (a, b) => areOpposite(PLAIN_GRID, at(...a), at(...b), ogre);
    expect([opposite([-1, 0], [2, 1]), opposite([-1, -1], [2, 2]), opposite([-1, 0], [2, 2])]).toEqual([
      true,
      true,
      false,
    ]);
    const hexes = gridWith({ kind: "hexColumns" });
    const across = (i, j) => areOpposite(hexes, onGrid(hexes, 1, 0), onGrid(hexes, i, j), onGrid(hexes, 0, 0));
    expect([across(-1, 0), across(-1, 1), across(0, -1)]).toEqual([true, false, false]);
    expect(degreesBetween(at(0, 0), at(-1, -1), at(-1, 1))).toBe(90);
  });

  it("are obstructed only by a body between, at the line's height and on its floor", () => {
    const blocks = (body, elevation = 0) => obstructs(PLAIN_GRID, body, at(0, 0), at(6, 0, { elevation }));
    expect(
      [at(3, 0), at(3, 1), at(7, 0), at(3, 0, { elevation: 40 }), at(3, 0, { level: "up" })].map((one) => blocks(one)),
    ).toEqual([true, false, false, false, false]);
    expect(blocks(at(3, 0), 40)).toBe(false);
  });
});
