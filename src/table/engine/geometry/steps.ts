// A move as the places that a body's centre passes through, and what happens along them.
import { feetBetween, overlap } from "./distance.ts";
import {
  type Body,
  EPSILON,
  type Grid,
  lengthOf,
  overhang,
  type Point,
  settle,
  type Spot,
  stepsAcross,
  wholeStepsFrom,
  SQUARE_FEET,
} from "./grid.ts";
import type { SceneMap } from "./scene-map.ts";
import { canReach } from "./sight.ts";

/** Without a grid, a space is crossed in this many steps. */
const GRIDLESS_STEPS = 5;

const stepsPerSpace = ({ kind }: Grid) => (kind === "gridless" ? GRIDLESS_STEPS : 1);

/** The place so far along a line, a whole number of steps from its start. The hair settles a line that runs along an edge. */
function placeAlong(grid: Grid, from: Point, to: Point, share: number): Point {
  const hair = grid.kind === "gridless" ? 0 : EPSILON * grid.size;
  const point = { x: from.x + (to.x - from.x) * share + hair, y: from.y + (to.y - from.y) * share + 2 * hair };
  return wholeStepsFrom(grid, from, point);
}

/** The body at each step of straight moves through some waypoints, beginning with where it stands. */
export function stepsOf(grid: Grid, body: Body, waypoints: readonly (Point & Partial<Spot>)[]): Body[] {
  const steps = [body];
  let from = body;
  for (const { x, y, elevation = from.elevation, level = from.level } of waypoints) {
    const to = { ...body, x, y, elevation, level };
    const rise = elevation - from.elevation;
    const spaces = Math.max(stepsAcross(grid, x - from.x, y - from.y), Math.abs(rise) / grid.feet);
    const count = Math.round(spaces * stepsPerSpace(grid));
    for (let step = 1; step < count; step++)
      steps.push({
        ...from,
        ...placeAlong(grid, from, to, step / count),
        elevation: from.elevation + (rise * step) / count,
      });
    if (spaces > 0 || level !== from.level) steps.push(to);
    from = to;
  }
  return steps;
}

/** The terrain of a place: the worst that it takes off an allowance, and what it multiplies a step by. */
export function terrainAt({ terrain }: SceneMap, spot: Spot): { feet: number; factor: number } {
  let [feet, factor] = [0, 1];
  for (const one of terrain)
    if (one.holds(spot)) [feet, factor] = [Math.max(feet, one.feet ?? 0), factor * (one.factor ?? 1)];
  return { feet, factor };
}

/** The feet that some steps cover, and the worst terrain that they enter. */
export function costOf(map: SceneMap, steps: readonly Spot[]): { feet: number; terrain: number } {
  let [length, terrain] = [0, 0];
  steps.forEach((to, index) => {
    const from = steps[index - 1];
    if (!from) return;
    const { feet, factor } = terrainAt(map, to);
    length += factor * lengthOf(map.grid, to.x - from.x, to.y - from.y, to.elevation - from.elevation);
    terrain = Math.max(terrain, feet);
  });
  return { feet: settle(map.grid, length), terrain };
}

/** The index of the first step that goes from outside something to inside it, or -1. */
export function entersAt(steps: readonly Body[], holds: (body: Body) => boolean): number {
  const inside = steps.map(holds);
  return inside.findIndex((now, index) => now && inside[index - 1] === false);
}

/** The index of the first step that leaves a foe's reach, or -1. */
export const leavesReachAt = (map: SceneMap, steps: readonly Body[], foe: Body, feet: number): number =>
  entersAt(steps, (step) => !canReach(map, foe, step, feet));

/** The index of the first step that comes nearer to another than the one before, or -1. */
export function nearsAt(grid: Grid, steps: readonly Body[], other: Body): number {
  const feet = steps.map((step) => feetBetween(grid, step, other));
  return feet.findIndex((now, index) => now < (feet[index - 1] ?? 0));
}

/** Whether walls and the scene's edge let a body take a step. A large one needs room for its corner spaces too. */
export function canStep({ grid, walls, bounds }: SceneMap, body: Body, to: Point): boolean {
  const [wide, high] = [overhang(grid, body.width), overhang(grid, body.height)];
  const beyond = ({ x, y }: Point) =>
    bounds
      ? Math.max(0, bounds.left + wide - x, x + wide - bounds.right, bounds.top + high - y, y + high - bounds.bottom)
      : 0;
  if (beyond(to) > beyond(body) || walls.hit(body, to, "move")) return false;
  if (wide === 0 && high === 0) return true;
  return [-wide, wide].every((x) =>
    [-high, high].every(
      (y) => !walls.hit({ ...body, x: body.x + x, y: body.y + y }, { x: to.x + x, y: to.y + y }, "move"),
    ),
  );
}

export interface Push {
  to: Body;
  feet: number;
  /** Whether a wall or a body cut it short. */
  stopped: boolean;
}

/** Straight away from a source, to the last free space. A push of 5 ft moves one space on any grid. */
export function push(map: SceneMap, body: Body, source: Point, feet: number, others: readonly Body[]): Push {
  const { grid } = map;
  const away = { x: 2 * body.x - source.x, y: 2 * body.y - source.y };
  const stride = stepsAcross(grid, body.x - source.x, body.y - source.y) * stepsPerSpace(grid);
  const obstacles = others.filter((other) => !overlap(grid, body, other));
  const least = feet >= SQUARE_FEET && grid.kind !== "gridless" ? 1 : 0;
  let moved = { to: body, feet: 0 };
  for (let step = 1; stride > 0; step++) {
    const to = { ...body, ...placeAlong(grid, body, away, step / stride) };
    const far = settle(grid, lengthOf(grid, to.x - body.x, to.y - body.y));
    if (far > feet && step > least) break;
    if (!canStep(map, moved.to, to) || obstacles.some((other) => overlap(grid, to, other)))
      return { ...moved, stopped: true };
    moved = { to, feet: Math.min(far, feet) };
  }
  return { ...moved, stopped: false };
}
