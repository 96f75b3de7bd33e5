// A scene's grid, and what stands on it. Points are in the scene's pixels, sizes in spaces, and heights in feet.

export const SQUARE_FEET = 5;

/** The feet to someone on another floor: beyond every range, and unlike Infinity a number that a card can store. */
export const OTHER_FLOOR = Number.MAX_SAFE_INTEGER;

export interface Point {
  x: number;
  y: number;
}

export interface Spot extends Point {
  elevation: number;
  /** Its floor, in a scene that has them. */
  level?: string;
}

/** A token, placed by its centre. */
export interface Body extends Spot {
  width: number;
  height: number;
}

/** In the order of Foundry's `CONST.GRID_DIAGONALS`. */
export const DIAGONALS = [
  "equidistant",
  "exact",
  "approximate",
  "rectilinear",
  "alternating1",
  "alternating2",
  "illegal",
] as const;
export type Diagonals = (typeof DIAGONALS)[number];

export interface Grid {
  kind: "squares" | "hexRows" | "hexColumns" | "gridless";
  /** The pixels and the feet from one space to the next. */
  size: number;
  feet: number;
  diagonals: Diagonals;
  /** The centre of any one space. */
  origin: Point;
}

export const PLAIN_GRID: Grid = {
  kind: "squares",
  size: 100,
  feet: SQUARE_FEET,
  diagonals: "equidistant",
  origin: { x: 50, y: 50 },
};

/** What a move adds for each space along its second longest axis, and its third. */
const SLANT: Record<Diagonals, readonly [number, number]> = {
  equidistant: [0, 0],
  exact: [Math.SQRT2 - 1, Math.sqrt(3) - Math.SQRT2],
  approximate: [0.5, 0.25],
  rectilinear: [1, 1],
  alternating1: [0.5, 0.25],
  alternating2: [0.5, 0.25],
  illegal: [1, 1],
};

/** The gap between two lines of hexes, in spaces. */
const PITCH = Math.sqrt(3) / 2;
export const EPSILON = 1e-6;

export const isHex = ({ kind }: Grid): boolean => kind === "hexRows" || kind === "hexColumns";

/** The offset in pixels of so many spaces along each of the grid's two axes. */
export function offsetOf({ kind, size }: Grid, i: number, j: number): Point {
  if (kind === "hexRows") return { x: (i + j / 2) * size, y: j * PITCH * size };
  if (kind === "hexColumns") return { x: j * PITCH * size, y: (i + j / 2) * size };
  return { x: i * size, y: j * size };
}

/** The reverse of `offsetOf`. */
export function axesOf({ kind, size }: Grid, x: number, y: number): [number, number] {
  if (kind === "hexRows") return [(x - y / PITCH / 2) / size, y / PITCH / size];
  if (kind === "hexColumns") return [(y - x / PITCH / 2) / size, x / PITCH / size];
  return [x / size, y / size];
}

/** The point nearest to `to` that is a whole number of spaces from `from`. */
export function wholeStepsFrom(grid: Grid, from: Point, to: Point): Point {
  if (grid.kind === "gridless") return { x: to.x, y: to.y };
  const [u, v] = axesOf(grid, to.x - from.x, to.y - from.y);
  let [i, j] = [Math.round(u), Math.round(v)];
  if (isHex(grid)) {
    const k = Math.round(u + v);
    const [offI, offJ, offK] = [Math.abs(i - u), Math.abs(j - v), Math.abs(k - u - v)];
    if (offI > offJ && offI > offK) i = k - j;
    else if (offJ > offK) j = k - i;
  }
  const { x, y } = offsetOf(grid, i, j);
  return { x: from.x + x, y: from.y + y };
}

/** The centre of the space that holds a point. */
export const spaceAt = (grid: Grid, point: Point): Point => wholeStepsFrom(grid, grid.origin, point);

/** How many steps an offset in pixels takes, whatever they cost. */
export function stepsAcross(grid: Grid, x: number, y: number): number {
  if (grid.kind === "gridless") return Math.hypot(x, y) / grid.size;
  if (grid.kind === "squares") return Math.max(Math.abs(x), Math.abs(y)) / grid.size;
  const [i, j] = axesOf(grid, x, y);
  return Math.max(Math.abs(i), Math.abs(j), Math.abs(i + j));
}

/** The length in spaces of an offset in pixels and a rise in feet. Alternating diagonals count 1.5 each until `settle`. */
export function lengthOf(grid: Grid, x: number, y: number, rise = 0): number {
  const c = Math.abs(rise) / grid.feet;
  if (grid.kind === "gridless") return Math.hypot(x / grid.size, y / grid.size, c);
  const a = isHex(grid) ? stepsAcross(grid, x, y) : Math.abs(x) / grid.size;
  const b = isHex(grid) ? 0 : Math.abs(y) / grid.size;
  const most = Math.max(a, b, c);
  const least = Math.min(a, b, c);
  const slant = SLANT[grid.diagonals];
  return most + slant[0] * (a + b + c - most - least) + slant[1] * least;
}

/** A length in spaces as whole feet. */
export function settle({ kind, diagonals, feet }: Grid, length: number): number {
  if (kind !== "gridless" && diagonals === "alternating1") return Math.round(Math.floor(length + EPSILON) * feet);
  if (kind !== "gridless" && diagonals === "alternating2") return Math.round(Math.ceil(length - EPSILON) * feet) || 0;
  return Math.round(length * feet);
}

/** The pixels from the centre of a body of this width to the centre of its outermost space. */
export const overhang = ({ size }: Grid, spaces: number): number => (Math.max(0, spaces - 1) * size) / 2;

/** The centres of the spaces that a body fills. */
export function spacesOf(grid: Grid, body: Body): Point[] {
  if (body.width <= 1 && body.height <= 1) return [spaceAt(grid, body)];
  const spaces: Point[] = [];
  if (isHex(grid)) {
    // The margin keeps out the nearest spaces beyond a token of even width, whose centre is off its middle corner.
    const radius = (body.width + body.height) / 4 - 0.15;
    const [middle, span] = [spaceAt(grid, body), Math.ceil(radius) + 1];
    for (let i = -span; i <= span; i++)
      for (let j = -span; j <= span; j++) {
        const offset = offsetOf(grid, i, j);
        const [x, y] = [middle.x + offset.x, middle.y + offset.y];
        if ((i === 0 && j === 0) || Math.hypot(x - body.x, y - body.y) <= radius * grid.size) spaces.push({ x, y });
      }
    return spaces;
  }
  const [wide, high] = [overhang(grid, body.width), overhang(grid, body.height)];
  const first = spaceAt(grid, { x: body.x - wide, y: body.y - high });
  const last = spaceAt(grid, { x: body.x + wide, y: body.y + high });
  for (let x = first.x; x < last.x + EPSILON; x += grid.size)
    for (let y = first.y; y < last.y + EPSILON; y += grid.size) spaces.push({ x, y });
  return spaces;
}
