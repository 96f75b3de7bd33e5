// How far apart two bodies are: between their nearest spaces, with height, by the grid's rule for diagonals.
import {
  type Body,
  EPSILON,
  type Grid,
  isHex,
  lengthOf,
  overhang,
  settle,
  spacesOf,
  SQUARE_FEET,
  OTHER_FLOOR,
} from "./grid.ts";

/** Tokens that stand off the grid touch across a gap of less than this many spaces. */
const TOUCHING_GAP = 0.75;
/** No two bodies in neighbouring spaces have a gap of this many between them. */
const NEXT_SPACE = 2;

/** The pixels between the nearest spaces of two bodies, along one axis of squares or of no grid. */
function across(grid: Grid, a: number, aSpaces: number, b: number, bSpaces: number): number {
  const way = a > b ? -1 : 1;
  const near = a + way * overhang(grid, aSpaces);
  const far = b - way * overhang(grid, bSpaces);
  if (grid.kind === "gridless") return Math.max(0, way * (far - near));
  return Math.max(0, way * (Math.round(far / grid.size) - Math.round(near / grid.size))) * grid.size;
}

const acrossX = (grid: Grid, a: Body, b: Body) =>
  across(grid, a.x - grid.origin.x, a.width, b.x - grid.origin.x, b.width);
const acrossY = (grid: Grid, a: Body, b: Body) =>
  across(grid, a.y - grid.origin.y, a.height, b.y - grid.origin.y, b.height);

/** In spaces, before `settle`. */
export function lengthBetween(grid: Grid, a: Body, b: Body, rise = a.elevation - b.elevation): number {
  if (!isHex(grid)) return lengthOf(grid, acrossX(grid, a, b), acrossY(grid, a, b), rise);
  const others = spacesOf(grid, b);
  let least = Infinity;
  for (const from of spacesOf(grid, a))
    for (const to of others) least = Math.min(least, lengthOf(grid, to.x - from.x, to.y - from.y, rise));
  return least;
}

/** The spaces between two edges, which is negative if they overlap. */
const gapX = ({ size }: Grid, a: Body, b: Body) => Math.abs(a.x - b.x) / size - (a.width + b.width) / 2;
const gapY = ({ size }: Grid, a: Body, b: Body) => Math.abs(a.y - b.y) / size - (a.height + b.height) / 2;

export function touch(grid: Grid, a: Body, b: Body): boolean {
  if (a.level !== b.level || Math.abs(a.elevation - b.elevation) > SQUARE_FEET + EPSILON) return false;
  if (isHex(grid)) return lengthBetween(grid, a, b, 0) < 1 + EPSILON;
  const x = gapX(grid, a, b);
  const y = gapY(grid, a, b);
  if (x >= NEXT_SPACE || y >= NEXT_SPACE) return false;
  if (grid.kind === "gridless") return Math.hypot(Math.max(0, x), Math.max(0, y)) < TOUCHING_GAP;
  return (
    (x < TOUCHING_GAP || acrossX(grid, a, b) <= grid.size) && (y < TOUCHING_GAP || acrossY(grid, a, b) <= grid.size)
  );
}

/** Whether two could not both stand where they are. */
export function overlap(grid: Grid, a: Body, b: Body): boolean {
  if (a.level !== b.level || Math.abs(a.elevation - b.elevation) >= SQUARE_FEET - EPSILON) return false;
  if (isHex(grid)) return lengthBetween(grid, a, b, 0) < EPSILON;
  return gapX(grid, a, b) < -EPSILON && gapY(grid, a, b) < -EPSILON;
}

/** Whole feet. Bodies that touch are 5 ft apart on any grid. */
export function feetBetween(grid: Grid, a: Body, b: Body): number {
  if (a.level !== b.level) return OTHER_FLOOR;
  return touch(grid, a, b) ? SQUARE_FEET : Math.max(SQUARE_FEET, settle(grid, lengthBetween(grid, a, b)));
}
