import { CONST } from "../../common/constants.ts";

export interface Point {
  x: number;
  y: number;
}

export interface Offset {
  i: number;
  j: number;
}

interface Length {
  distance: number;
  cost: number;
  spaces: number;
  diagonals: number;
  euclidean: number;
}

export interface Measurement extends Length {
  segments: Length[];
  /** The running totals at each point. */
  waypoints: Length[];
}

export interface GridData {
  type: number;
  size: number;
  distance: number;
  units: string;
}

type Stop = (Point | Offset) & { elevation?: number; measure?: boolean };

const NOTHING: Length = { distance: 0, cost: 0, spaces: 0, diagonals: 0, euclidean: 0 };
const { GRIDLESS, SQUARE } = CONST.GRID_TYPES;

/** What `count` diagonal steps cost in spaces, for each rule of CONST.GRID_DIAGONALS. */
const DIAGONAL_COSTS: ((count: number) => number)[] = [
  (count) => count,
  (count) => count * Math.SQRT2,
  (count) => count * 1.5,
  (count) => count * 2,
  (count) => Math.floor(count * 1.5),
  (count) => Math.ceil(count * 1.5),
  (count) => count * 2,
];

/** A square grid, or none. */
export class Grid implements GridData {
  declare readonly type: number;
  declare readonly size: number;
  declare readonly distance: number;
  declare readonly units: string;
  readonly diagonals: number;

  constructor(data: GridData, diagonals: number) {
    Object.assign(this, data);
    this.diagonals = diagonals;
  }

  get sizeX(): number {
    return this.size;
  }

  get sizeY(): number {
    return this.size;
  }

  get isGridless(): boolean {
    return this.type === GRIDLESS;
  }

  get isHexagonal(): boolean {
    return this.type > SQUARE;
  }

  get isSquare(): boolean {
    return this.type === SQUARE;
  }

  getOffset(at: Point | Offset): Offset {
    return "i" in at ? { i: at.i, j: at.j } : { i: Math.floor(at.y / this.size), j: Math.floor(at.x / this.size) };
  }

  getTopLeftPoint(at: Point | Offset): Point {
    if (this.isGridless && "x" in at) return { x: at.x, y: at.y };
    const { i, j } = this.getOffset(at);
    return { x: j * this.size, y: i * this.size };
  }

  getCenterPoint(at: Point | Offset): Point {
    const { x, y } = this.getTopLeftPoint(at);
    return this.isGridless ? { x, y } : { x: x + this.size / 2, y: y + this.size / 2 };
  }

  getVertices(at: Point | Offset): Point[] {
    const { x, y } = this.getTopLeftPoint(at);
    const [right, bottom] = [x + this.size, y + this.size];
    return this.isGridless
      ? []
      : [
          { x, y },
          { x: right, y },
          { x: right, y: bottom },
          { x, y: bottom },
        ];
  }

  /** The spaces on the straight line through each of these. */
  getDirectPath(path: (Point | Offset)[]): Offset[] {
    const offsets = path.map((at) => this.getOffset(at));
    return offsets.flatMap((to, index) => {
      const from = offsets[index - 1];
      if (!from || this.isGridless) return to;
      const [a, b, length] = [this.getCenterPoint(from), this.getCenterPoint(to), Math.max(...this._steps(from, to))];
      // The nudge settles a line that runs along an edge.
      const along = (key: keyof Point, step: number) => a[key] + ((b[key] - a[key]) * (step + 1)) / length + 0.01;
      return Array.from({ length }, (_, step) => this.getOffset({ x: along("x", step), y: along("y", step) }));
    });
  }

  measurePath(path: Stop[]): Measurement {
    return this._measure(path, () => 1);
  }

  /** `difficulty` gives what the distance to each point of the path is multiplied by, for its cost. */
  _measure(path: Stop[], difficulty: (index: number) => number): Measurement {
    let total = NOTHING;
    const waypoints = path.length ? [total] : [];
    const segments = path.slice(1).map((to, index) => {
      const length = to.measure === false ? NOTHING : this.segment(path[index] ?? to, to, total.diagonals);
      const segment = { ...length, cost: length.distance * difficulty(index + 1) };
      total = { ...total };
      for (const key of Object.keys(segment) as (keyof Length)[]) total[key] += segment[key];
      waypoints.push(total);
      return segment;
    });
    return { ...total, segments, waypoints };
  }

  /** How many spaces lie between two along each of the grid's axes. */
  _steps(from: Offset, to: Offset): number[] {
    return [Math.abs(from.i - to.i), Math.abs(from.j - to.j)];
  }

  /** The size in pixels of so many spaces. */
  _span(width: number, height: number): { width: number; height: number } {
    return { width: width * this.size, height: height * this.size };
  }

  /** Height counts when both ends have one. A step along all three axes is priced as any other diagonal. */
  private segment(from: Stop, to: Stop, diagonalsBefore: number): Length {
    const [a, b] = [from, to].map((at) => ("x" in at ? at : this.getCenterPoint(at))) as [Point, Point];
    const [low = 0, high = 0] =
      from.elevation === undefined || to.elevation === undefined ? [] : [from.elevation, to.elevation];
    const euclidean = Math.hypot((Math.hypot(a.x - b.x, a.y - b.y) / this.size) * this.distance, high - low);
    if (this.isGridless) return { ...NOTHING, distance: euclidean, euclidean };
    const climb = Math.abs(Math.floor(high / this.distance) - Math.floor(low / this.distance));
    const steps = [...this._steps(this.getOffset(from), this.getOffset(to)), climb];
    const [spaces = 0, diagonals = 0] = steps.sort((more, less) => less - more);
    const costOf = DIAGONAL_COSTS[this.diagonals] ?? Number;
    const distance =
      (spaces - diagonals + costOf(diagonalsBefore + diagonals) - costOf(diagonalsBefore)) * this.distance;
    return { distance, cost: distance, spaces, diagonals, euclidean };
  }
}
