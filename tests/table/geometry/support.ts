// Small maps, written in squares of 100 px.
import fc from "fast-check";
import { DIAGONALS, offsetOf, PLAIN_GRID } from "../../../src/table/engine/geometry/grid.ts";
import { Walls } from "../../../src/table/engine/geometry/walls.ts";

export const gridWith = (changes) => ({ ...PLAIN_GRID, ...changes });

/** A token by its top left square. */
export const at = (x, y, { size = 1, ...more } = {}) => ({
  ...{ x: (x + size / 2) * 100, y: (y + size / 2) * 100, width: size, height: size, elevation: 0 },
  ...more,
});
export const spot = (x, y, more) => ({ x: x * 100, y: y * 100, elevation: 0, ...more });
export const squareOf = ({ x, y, width }) => [x / 100 - width / 2, y / 100 - width / 2];

/** A token on any grid, so many spaces along its axes. */
export function onGrid(grid, i, j) {
  const { x, y } = offsetOf(grid, i, j);
  return { ...at(0, 0), x: grid.origin.x + x, y: grid.origin.y + y };
}

export const wall = (x0, y0, x1, y1, more) => ({
  ...{ a: { x: x0 * 100, y: y0 * 100 }, b: { x: x1 * 100, y: y1 * 100 }, move: true, sight: "normal" },
  ...more,
});
export const mapWith = (walls = [], more = {}) => ({ grid: PLAIN_GRID, walls: new Walls(walls), terrain: [], ...more });

export const whole = (min, max) => fc.integer({ min, max });
export const anyGrid = fc
  .record({
    kind: fc.constantFrom("squares", "squares", "hexRows", "hexColumns"),
    diagonals: fc.constantFrom(...DIAGONALS),
  })
  .map(gridWith);
export const anyWalls = (maxLength, more = fc.constant({})) =>
  fc.array(
    fc
      .tuple(whole(-5, 5), whole(-5, 5), whole(-4, 4), whole(-4, 4), more)
      .map(([x, y, dx, dy, kind]) => wall(x, y, x + dx, y + dy, kind)),
    { maxLength, size: "max" },
  );

export const holdsFor = (arbitraries, check, numRuns = 200) =>
  fc.assert(
    fc.property(...arbitraries, (...values) => void check(...values)),
    { seed: 16, numRuns },
  );

/** Whether a line meets a wall, by the sides on which their ends lie. */
export function meets(from, to, { a, b }) {
  const side = (p, q, r) => {
    const area = (q.x - p.x) * (r.y - p.y) - (q.y - p.y) * (r.x - p.x);
    return Math.abs(area) < 1e-6 ? 0 : Math.sign(area);
  };
  return side(a, b, from) !== 0 && side(a, b, from) !== side(a, b, to) && side(from, to, a) * side(from, to, b) <= 0;
}

export const isInPolygon = (polygon, { x, y }) =>
  polygon.filter((b, index) => {
    const a = polygon.at(index - 1);
    return a.y > y !== b.y > y && x < a.x + ((y - a.y) / (b.y - a.y)) * (b.x - a.x);
  }).length %
    2 ===
  1;

/** The feet to every space of a small board, by relaxing single steps until nothing changes. */
export function walkEverywhere(grid, { span = 6, canStep = () => true, terrainAt = () => 0 } = {}) {
  const straight = ["1 0", "0 1", "-1 0", "0 -1"];
  const slanting = grid.kind === "squares" ? ["1 1", "-1 -1", "1 -1", "-1 1"] : [];
  const ways = [...straight, ...(grid.kind === "squares" ? slanting : ["1 -1", "-1 1"])];
  const diagonal = (odd) =>
    ({
      ...{ equidistant: 1, exact: Math.SQRT2, approximate: 1.5, rectilinear: 2, illegal: Infinity },
      ...{ alternating1: odd ? 2 : 1, alternating2: odd ? 1 : 2 },
    })[grid.diagonals];
  const [walked, feet] = [new Map(), new Map()];
  const queue = [[0, 0, false, 0, 0]];
  for (const [i, j, odd, worst, length] of queue) {
    const state = [i, j, odd, worst].join();
    if (Math.max(Math.abs(i), Math.abs(j)) > span || length >= (walked.get(state) ?? Infinity) - 1e-9) continue;
    walked.set(state, length);
    feet.set(`${i} ${j}`, Math.min(feet.get(`${i} ${j}`) ?? Infinity, Math.round(length * grid.feet) + worst));
    for (const way of ways) {
      const [di, dj] = way.split(" ").map(Number);
      const [isSlant, to] = [slanting.includes(way), onGrid(grid, i + di, j + dj)];
      if (canStep(onGrid(grid, i, j), to))
        queue.push([
          i + di,
          j + dj,
          odd !== isSlant,
          Math.max(worst, terrainAt(to)),
          length + (isSlant ? diagonal(odd) : 1),
        ]);
    }
  }
  return feet;
}
