// A scene's walls, sorted into buckets so that a line is tested only against those near it.
import { EPSILON, type Point, type Spot } from "./grid.ts";

export interface Segment {
  a: Point;
  b: Point;
}

export interface Wall extends Segment {
  /** Whether it stops bodies and areas. */
  move: boolean;
  /** Sight passes one limited wall, and stops at a second. */
  sight: "none" | "limited" | "normal";
  /** Sight passes for a viewer who is nearer than so many pixels, as at a window, or for one who is further. */
  seenWithin?: number;
  seenBeyond?: number;
  /** A door that stands open. */
  open?: boolean;
  /** The UUID of a door that is shut, but neither locked nor secret. */
  door?: string;
  /** A one-way wall stops only what comes from this side, looking from `a` to `b`. */
  from?: "left" | "right";
  /** None means every floor. */
  levels?: readonly string[];
}

/** As in `CONST.WALL_DOOR_STATES`. */
export const DOOR_OPEN = 1;

export type Barrier = "move" | "sight";

export interface WallHit {
  wall: Wall;
  /** From 0 at the line's start to 1 at its end. */
  along: number;
}

/** Positive if a point is on the right of a segment, on a screen whose y runs down. */
export const sideOf = ({ a, b }: Segment, { x, y }: Point): number => (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x);

/** How far along a line it meets a segment, ends included, or Infinity. A line that starts on a segment is clear of it. */
export function crossing(from: Point, to: Point, { a, b }: Segment): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const cross = dx * (b.y - a.y) - dy * (b.x - a.x);
  const along = ((a.x - from.x) * (b.y - a.y) - (a.y - from.y) * (b.x - a.x)) / cross;
  const at = ((a.x - from.x) * dy - (a.y - from.y) * dx) / cross;
  return along > 1e-9 && along <= 1 + 1e-9 && at >= -1e-9 && at <= 1 + 1e-9 ? along : Infinity;
}

export function pixelsTo({ a, b }: Segment, { x, y }: Point): number {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const along = Math.max(0, Math.min(1, ((x - a.x) * dx + (y - a.y) * dy) / (dx * dx + dy * dy) || 0));
  return Math.hypot(a.x + along * dx - x, a.y + along * dy - y);
}

/** Whether a wall is in the way of what starts at a spot. */
export function bars(wall: Wall, from: Spot, barrier: Barrier): boolean {
  const { levels, seenWithin, seenBeyond } = wall;
  if (wall.open || (barrier === "move" ? !wall.move : wall.sight === "none")) return false;
  if (levels?.length && from.level !== undefined && !levels.includes(from.level)) return false;
  if (wall.from && wall.from !== (sideOf(wall, from) > 0 ? "right" : "left")) return false;
  if (barrier === "move" || (seenWithin === undefined && seenBeyond === undefined)) return true;
  const pixels = pixelsTo(wall, from);
  return pixels >= (seenWithin ?? 0) && pixels <= (seenBeyond ?? Infinity);
}

export class Walls {
  readonly all: readonly Wall[];
  /** Those that can be opened. */
  readonly doors: readonly Wall[];
  readonly #buckets: (Wall[] | undefined)[];
  /** The buckets along each side of the square that holds every wall, and the pixels across each. */
  readonly #side: number;
  readonly #span: number;
  readonly #corner: Point = { x: Infinity, y: Infinity };

  constructor(walls: readonly Wall[]) {
    this.all = walls;
    this.doors = walls.filter(({ door }) => door);
    const ends = walls.flatMap(({ a, b }) => [a, b]);
    const corner = this.#corner;
    for (const { x, y } of ends) [corner.x, corner.y] = [Math.min(corner.x, x), Math.min(corner.y, y)];
    this.#side = Math.ceil(Math.sqrt(walls.length));
    this.#span = ends.reduce((most, { x, y }) => Math.max(most, x - corner.x, y - corner.y), 1) / this.#side;
    this.#buckets = Array.from({ length: this.#side ** 2 });
    for (const wall of walls)
      this.#follow(wall.a, wall.b, (index) => {
        const bucket = (this.#buckets[index] ??= []);
        if (bucket.at(-1) !== wall) bucket.push(wall);
        return Infinity;
      });
  }

  #place(pixels: number): number {
    return Math.max(0, Math.min(this.#side - 1, Math.floor(pixels / this.#span)));
  }

  /** Visits the buckets of the box between two corners. Gives the least that `visit` gave. */
  #cover(x0: number, y0: number, x1: number, y1: number, visit: (index: number) => number): number {
    const { x, y } = this.#corner;
    const right = this.#place(Math.max(x0, x1) - x + EPSILON);
    const bottom = this.#place(Math.max(y0, y1) - y + EPSILON);
    let least = Infinity;
    for (let i = this.#place(Math.min(x0, x1) - x - EPSILON); i <= right; i++)
      for (let j = this.#place(Math.min(y0, y1) - y - EPSILON); j <= bottom; j++)
        least = Math.min(least, visit(i * this.#side + j));
    return least;
  }

  /** Visits the buckets on a line, piece by piece. `visit` says how much of the line still matters. */
  #follow(from: Point, to: Point, visit: (index: number) => number): void {
    const dx = to.x - from.x;
    const dy = to.y - from.y;
    const pieces = Math.min(this.#side, Math.ceil(Math.max(Math.abs(dx), Math.abs(dy), 1) / this.#span));
    for (let piece = 0, enough = Infinity; piece < pieces && piece / pieces <= enough; piece++) {
      const start = piece / pieces;
      const end = (piece + 1) / pieces;
      enough = this.#cover(from.x + start * dx, from.y + start * dy, from.x + end * dx, from.y + end * dy, visit);
    }
  }

  /** The walls that may come within so many pixels of a point, along each axis. */
  near({ x, y }: Point, pixels: number): Set<Wall> {
    const found = new Set<Wall>();
    if (this.#side > 0)
      this.#cover(x - pixels, y - pixels, x + pixels, y + pixels, (index) => {
        for (const wall of this.#buckets[index] ?? []) found.add(wall);
        return Infinity;
      });
    return found;
  }

  /** Where a line is stopped, if it is. */
  hit(from: Spot, to: Point, barrier: Barrier): WallHit | undefined {
    let stop: WallHit | undefined;
    let limited: WallHit | undefined;
    this.#follow(from, to, (index) => {
      for (const wall of this.#buckets[index] ?? []) {
        const along = crossing(from, to, wall);
        if (along >= (stop?.along ?? Infinity) || !bars(wall, from, barrier)) continue;
        const met = { wall, along };
        if (barrier === "move" || wall.sight !== "limited") stop = met;
        else if (!limited) limited = met;
        // Two limited walls that are met at their joint count as one.
        else if (along > limited.along + EPSILON) stop = met;
        else if (along < limited.along - EPSILON) {
          if (limited.along < (stop?.along ?? Infinity)) stop = limited;
          limited = met;
        }
      }
      return stop?.along ?? Infinity;
    });
    return stop;
  }
}
