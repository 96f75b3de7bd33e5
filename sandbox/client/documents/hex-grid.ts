import { CONST } from "../../common/constants.ts";
import { Grid, type Offset, type Point } from "./grid.ts";

const { HEXEVENR, HEXODDQ, HEXEVENQ } = CONST.GRID_TYPES;
/** A hexagon's length from corner to corner, and the gap between lines of them, for a width of 1. */
const LONG = 2 / Math.sqrt(3);
const PITCH = 0.75 * LONG;

/** Worked out for rows. A grid of columns is the same with its axes swapped. */
export class HexGrid extends Grid {
  get columns(): boolean {
    return this.type === HEXODDQ || this.type === HEXEVENQ;
  }

  get even(): boolean {
    return this.type === HEXEVENR || this.type === HEXEVENQ;
  }

  override get sizeX(): number {
    return this.size * (this.columns ? LONG : 1);
  }

  override get sizeY(): number {
    return this.size * (this.columns ? 1 : LONG);
  }

  private turned<T>(a: T, b: T): [T, T] {
    return this.columns ? [b, a] : [a, b];
  }

  private shift(line: number): number {
    return (line % 2 === 0) === this.even ? 0.5 : 0;
  }

  override getCenterPoint(at: Point | Offset): Point {
    const { i, j } = this.getOffset(at);
    const [place, line] = this.turned(j, i);
    const [x, y] = this.turned(place + 0.5 + this.shift(line), line * PITCH + LONG / 2);
    return { x: x * this.size, y: y * this.size };
  }

  override getTopLeftPoint(at: Point | Offset): Point {
    const { x, y } = this.getCenterPoint(at);
    return { x: x - this.sizeX / 2, y: y - this.sizeY / 2 };
  }

  /** The space whose centre is nearest. */
  override getOffset(at: Point | Offset): Offset {
    if ("i" in at) return { i: at.i, j: at.j };
    const [along, across] = this.turned(at.x / this.size, at.y / this.size);
    const [near, far] = [0, 1].map((next) => {
      const line = Math.floor((across - LONG / 2) / PITCH) + next;
      const [j, i] = this.turned(Math.floor(along - this.shift(line)), line);
      const { x, y } = this.getCenterPoint({ i, j });
      return { offset: { i, j }, gap: Math.hypot(x - at.x, y - at.y) };
    }) as [{ offset: Offset; gap: number }, { offset: Offset; gap: number }];
    return (near.gap <= far.gap ? near : far).offset;
  }

  override getVertices(at: Point | Offset): Point[] {
    const { x, y } = this.getCenterPoint(at);
    return [0, 1, 2, 3, 4, 5].map((corner) => {
      const angle = ((corner + (this.columns ? 0 : 0.5)) * Math.PI) / 3;
      return { x: x + (Math.cos(angle) * this.size * LONG) / 2, y: y + (Math.sin(angle) * this.size * LONG) / 2 };
    });
  }

  override _steps(from: Offset, to: Offset): number[] {
    const [a, b] = [this.getCenterPoint(from), this.getCenterPoint(to)];
    const [along, across] = this.turned(Math.abs(a.x - b.x) / this.size, Math.abs(a.y - b.y) / this.size);
    const lines = across / PITCH;
    return [Math.round(Math.max(lines, along + lines / 2))];
  }

  override _span(width: number, height: number): { width: number; height: number } {
    const [along, lines] = this.turned(width, height);
    const [x, y] = this.turned(along, lines > 1 ? (lines - 1) * PITCH + LONG : lines * LONG);
    return { width: x * this.size, height: y * this.size };
  }
}
