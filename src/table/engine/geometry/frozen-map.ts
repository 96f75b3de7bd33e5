// The part of a map round some bodies, as plain JSON, with all that walking and seeing there depend on.
import type { Computation } from "../odds.ts";
import { axesOf, type Body, type Grid, offsetOf, type Point, spaceAt, type Spot } from "./grid.ts";
import type { SceneMap } from "./scene-map.ts";
import { terrainAt } from "./steps.ts";
import { type Wall, Walls } from "./walls.ts";

export interface FrozenMap extends Pick<SceneMap, "grid" | "bounds"> {
  walls: Wall[];
  /** Each kind of terrain, with the spaces whose centres it holds. A `factor` of null cannot be crossed. */
  terrain: { feet: number; factor: number | null; spaces: string[] }[];
}

/** Without a grid, terrain is sampled as if there were squares. */
const sampling = (grid: Grid): Grid => (grid.kind === "gridless" ? { ...grid, kind: "squares" } : grid);

function spaceName(grid: Grid, point: Point): string {
  const { x, y } = spaceAt(grid, point);
  return axesOf(grid, x - grid.origin.x, y - grid.origin.y)
    .map(Math.round)
    .join();
}

type Bounds = NonNullable<SceneMap["bounds"]>;

/** Shows `visit` the centre of each space within some bounds, and pauses after each row. */
function* visitSpaces(
  grid: Grid,
  { left, top, right, bottom }: Bounds,
  visit: (centre: Point) => void,
): Computation<void> {
  const corners = [left, right].flatMap((x) =>
    [top, bottom].map((y) => axesOf(grid, x - grid.origin.x, y - grid.origin.y)),
  );
  const [is, js] = [corners.map(([i]) => Math.round(i)), corners.map(([, j]) => Math.round(j))];
  for (let i = Math.min(...is); i <= Math.max(...is); i++) {
    for (let j = Math.min(...js); j <= Math.max(...js); j++) {
      const { x, y } = offsetOf(grid, i, j);
      visit({ x: x + grid.origin.x, y: y + grid.origin.y });
    }
    yield;
  }
}

/** The spaces that something holds, at a spot's height and on its floor. Without a grid they are half spaces. */
export function* spacesHeld(
  { grid, bounds }: Pick<SceneMap, "grid" | "bounds">,
  { elevation, level }: Spot,
  holds: (body: Body) => boolean,
): Computation<Body[]> {
  const width = grid.kind === "gridless" ? 0.5 : 1;
  const spaces: Body[] = [];
  if (bounds)
    yield* visitSpaces({ ...sampling(grid), size: grid.size * width }, bounds, ({ x, y }) => {
      const space = { x, y, elevation, level, width, height: width };
      if (holds(space)) spaces.push(space);
    });
  return spaces;
}

/** Its bounds end so many feet beyond the bodies. Terrain is read on the floor of the first, under the lowest there. */
export function* freezeMap(map: SceneMap, bodies: readonly [Body, ...Body[]], feet: number): Computation<FrozenMap> {
  const room = (feet / map.grid.feet) * map.grid.size;
  const [xs, ys] = [bodies.map(({ x }) => x), bodies.map(({ y }) => y)];
  const bounds = {
    left: Math.max(Math.min(...xs) - room, map.bounds?.left ?? -Infinity),
    top: Math.max(Math.min(...ys) - room, map.bounds?.top ?? -Infinity),
    right: Math.min(Math.max(...xs) + room, map.bounds?.right ?? Infinity),
    bottom: Math.min(Math.max(...ys) + room, map.bounds?.bottom ?? Infinity),
  };
  const { left, top, right, bottom } = bounds;
  const middle = { x: (left + right) / 2, y: (top + bottom) / 2 };
  const walls = [...map.walls.near(middle, Math.max(right - left, bottom - top) / 2)].filter(({ open }) => !open);

  const grid = sampling(map.grid);
  const kinds = new Map<string, FrozenMap["terrain"][number]>();
  const lowest = bodies.reduce((low, one) => (one.level === low.level && one.elevation < low.elevation ? one : low));
  if (map.terrain.length > 0)
    yield* visitSpaces(grid, bounds, (centre) => {
      const { feet: cost, factor } = terrainAt(map, { ...lowest, ...centre });
      if (cost === 0 && factor === 1) return;
      const kind = kinds.get(`${cost} ${factor}`) ?? {
        feet: cost,
        factor: Number.isFinite(factor) ? factor : null,
        spaces: [],
      };
      kinds.set(`${cost} ${factor}`, kind);
      kind.spaces.push(spaceName(grid, centre));
    });
  return { grid: map.grid, bounds, walls, terrain: [...kinds.values()] };
}

export function thawMap({ grid, bounds, walls, terrain }: FrozenMap): SceneMap {
  const sampled = sampling(grid);
  return {
    grid,
    bounds,
    walls: new Walls(walls),
    terrain: terrain.map(({ feet, factor, spaces }) => {
      const held = new Set(spaces);
      return { feet, factor: factor ?? Infinity, holds: (spot) => held.has(spaceName(sampled, spot)) };
    }),
  };
}
