// Reads grids and tokens for the geometry, from stored documents. It needs no canvas, so it holds for any scene.
import { feetBetween } from "../engine/geometry/distance.ts";
import { type Body, DIAGONALS, type Grid, type Point, type Spot } from "../engine/geometry/grid.ts";
import { isFields } from "../engine/input.ts";
import { feetPerUnit } from "./units.ts";

type Placed = TokenDocument.Implementation;

/** In the order of `CONST.GRID_TYPES`. */
const KINDS = ["gridless", "squares", "hexRows", "hexRows", "hexColumns", "hexColumns"] as const;

export function gridOf(scene: Scene.Implementation): Grid {
  const { grid } = scene;
  const { x, y } = grid.getCenterPoint({ i: 0, j: 0 });
  return {
    kind: KINDS[grid.type] ?? "squares",
    size: grid.size,
    feet: grid.distance * feetPerUnit(scene),
    diagonals: DIAGONALS["diagonals" in grid ? Number(grid.diagonals) : 0] ?? "equidistant",
    origin: { x, y },
  };
}

/** A token's top left corner and its elevation in the scene's units, as Foundry stores them and as a waypoint has them. */
export type Position = Point & { elevation: number };

export const isSpot = (value: unknown): value is Spot =>
  isFields(value) && [value.x, value.y, value.elevation].every(Number.isFinite);

/** V13 has no floors. */
const levelOf = ({ _source }: Placed) => (_source as { level?: string | null }).level ?? undefined;

function halfOf(token: Placed): Point {
  const { width, height } = token.getSize({ width: token._source.width, height: token._source.height });
  return { x: width / 2, y: height / 2 };
}

/** Foundry animates a token's own `x`, `y` and `elevation`, so its place is read from its source. */
export function bodyOf(token: Placed, { x, y, elevation }: Position = token._source): Body {
  const { width, height } = token._source;
  const half = halfOf(token);
  const scale = token.parent ? feetPerUnit(token.parent) : 1;
  return { x: x + half.x, y: y + half.y, elevation: elevation * scale, level: levelOf(token), width, height };
}

/** The reverse of `bodyOf`, for moving a token. */
export function positionOf(token: Placed, { x, y, elevation }: Spot): Position {
  const half = halfOf(token);
  const scale = token.parent ? feetPerUnit(token.parent) : 1;
  return { x: Math.round(x - half.x), y: Math.round(y - half.y), elevation: Number((elevation / scale).toFixed(6)) };
}

/** Undefined unless both are on one scene, and `OTHER_FLOOR` between floors. */
export function feetApart(a: Placed | null, b: Placed | null): number | undefined {
  if (!a?.parent || !b || a.parent !== b.parent) return undefined;
  return a === b ? 0 : feetBetween(gridOf(a.parent), bodyOf(a), bodyOf(b));
}
