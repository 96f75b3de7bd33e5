// Reads grids and tokens for the geometry, from stored documents. It needs no canvas, so it holds for any scene.
import { feetBetween } from "../engine/geometry/distance.ts";
import { type Body, DIAGONALS, type Grid, type Point, type Spot, SQUARE_FEET } from "../engine/geometry/grid.ts";
import { isFields } from "../engine/input.ts";

type Placed = TokenDocument.Implementation;

/** 1.5 m counts as 5 ft. */
const METRE = SQUARE_FEET / 1.5;
const UNITS: [RegExp, number][] = [
  [/^(ft|feet|foot|')$/, 1],
  [/^(m|mt|meters?|m[eè]tres?|metr[oi]s?)$/, METRE],
  [/^(yds?|yards?)$/, 3],
  [/^(km|kilomet(er|re)s?)$/, 1000 * METRE],
  [/^(mi|miles?)$/, 5280],
];

/** Where the units are unknown, a space is 5 ft. */
export function feetPerUnit({ grid }: Scene.Implementation): number {
  const units = grid.units.trim().toLowerCase().replace(/\.$/, "");
  return UNITS.find(([names]) => names.test(units))?.[1] ?? SQUARE_FEET / grid.distance;
}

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

/** What a token's recorded movement has cost. A step through what cannot be crossed costs Infinity, and is left out. */
export function feetMoved({ movementHistory, parent }: Placed): number {
  const cost = movementHistory.reduce((sum, step) => sum + (Number.isFinite(step.cost) ? step.cost : 0), 0);
  return parent ? Math.round(cost * feetPerUnit(parent)) : 0;
}
