// Where bodies stand in relation to a third.
import { type Body, type Grid, type Point, SQUARE_FEET } from "./grid.ts";

/** Where there are no squares, bodies at least this far round a target from each other are opposite. */
const OPPOSITE_DEGREES = 150;

/** The angle between two points as seen from a third, in whole degrees. */
export function degreesBetween(from: Point, a: Point, b: Point): number {
  const bearing = ({ x, y }: Point) => Math.atan2(y - from.y, x - from.x);
  const turn = Math.round((Math.abs(bearing(a) - bearing(b)) * 180) / Math.PI);
  return Math.min(turn, 360 - turn);
}

/** Whether two stand on opposite sides or corners of a target. */
export function areOpposite(grid: Grid, a: Point, b: Point, target: Body): boolean {
  if (grid.kind !== "squares") return degreesBetween(target, a, b) >= OPPOSITE_DEGREES;
  const side = (offset: number, spaces: number) =>
    Math.abs(offset) > (spaces * grid.size) / 2 ? Math.sign(offset) : 0;
  const [x, y] = [side(a.x - target.x, target.width), side(a.y - target.y, target.height)];
  return (
    (x !== 0 || y !== 0) && x === -side(b.x - target.x, target.width) && y === -side(b.y - target.y, target.height)
  );
}

/** Whether the line between two bodies passes through a third, taken as a pillar as tall as it is wide. */
export function obstructs(grid: Grid, body: Body, from: Body, to: Body): boolean {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const along = ((body.x - from.x) * dx + (body.y - from.y) * dy) / (dx * dx + dy * dy);
  if (body.level !== from.level || !(along > 0 && along < 1)) return false;
  const above = from.elevation + along * (to.elevation - from.elevation) + SQUARE_FEET / 2 - body.elevation;
  const aside = Math.sqrt((from.x + along * dx - body.x) ** 2 + (from.y + along * dy - body.y) ** 2);
  return aside < (body.width * grid.size) / 2 && above >= 0 && above <= Math.max(SQUARE_FEET, body.width * grid.feet);
}
