// Circles, cones and lines: where they snap to, and whom they catch. Their length is measured as any distance is, so
// a circle is as round as the grid's diagonals make it.
import { feetBetween } from "./distance.ts";
import {
  type Body,
  type Diagonals,
  EPSILON,
  type Grid,
  isHex,
  lengthOf,
  offsetOf,
  overhang,
  type Point,
  spaceAt,
  spacesOf,
  type Spot,
  SQUARE_FEET,
} from "./grid.ts";
import type { SceneMap } from "./scene-map.ts";
import { hasLineOfEffect } from "./sight.ts";
import { pixelsTo } from "./walls.ts";

export interface Area {
  shape: "circle" | "cone" | "line";
  /** A point, or a body from whose edge it is measured. */
  origin: Spot | Body;
  /** Its radius or length. */
  feet: number;
  /** Of a cone or a line: degrees clockwise from east. */
  direction?: number;
  /** Of a line, in feet. It is never less than a space. */
  width?: number;
}

/** An area on a scene, which is named by its id. */
export interface Site {
  scene: string;
  area: Area;
}

export const CONE_DEGREES = 90;
const SNAP_DEGREES = 15;
/** In spaces: how far a point is moved off a wall, and the leeway that keeps that from changing who is caught. */
const NUDGE = 0.004;
const LEEWAY = 0.01;

export const isBody = (origin: Spot | Body): origin is Body => "width" in origin;
export const radians = (degrees: number): number => (degrees * Math.PI) / 180;

/** The least that the lengths of two offsets of whole squares can differ by, where that is not 1. */
const GRAIN: Partial<Record<Diagonals, number>> = { exact: 0, approximate: 0.5, alternating1: 0.5, alternating2: 0.5 };

/** In spaces. From the centre of a space it runs on towards the next space out, so that it is drawn round those caught. */
export function extentOf(grid: Grid, { origin, feet }: Area): number {
  const centre = spaceAt(grid, origin);
  const isCentred = isBody(origin) || Math.hypot(centre.x - origin.x, centre.y - origin.y) < LEEWAY * grid.size;
  if (grid.kind === "gridless" || !isCentred) return feet / grid.feet + LEEWAY;
  const spaces = Math.max((feet + 0.49) / grid.feet, isBody(origin) && feet >= SQUARE_FEET ? 1 : 0);
  const grain = isHex(grid) ? 1 : (GRAIN[grid.diagonals] ?? 1);
  if (grain === 0) return spaces;
  const step = grid.diagonals.startsWith("alternating") ? 1 : grain;
  const free = !isHex(grid) && grid.diagonals === "alternating1" ? 0.5 : 0;
  return Math.floor(spaces / step) * step + free + grain / 2 - LEEWAY;
}

/** An offset from the origin is inside an edge if `x * dx + y * dy <= most`. */
export interface Edge extends Point {
  most: number;
}

const halfWidth = (grid: Grid, { width = 0 }: Area) => (Math.max(1, width / grid.feet) * grid.size) / 2;

/** The straight edges that cut a cone or a line out of a circle. */
export function edgesOf(grid: Grid, area: Area): Edge[] {
  const edge = (turn: number, most = 0) => {
    const angle = radians((area.direction ?? 0) + turn);
    return { x: Math.cos(angle), y: Math.sin(angle), most };
  };
  if (area.shape === "circle") return [];
  if (area.shape === "cone") return [edge(90 + CONE_DEGREES / 2), edge(-90 - CONE_DEGREES / 2)];
  return [edge(180), edge(90, halfWidth(grid, area)), edge(-90, halfWidth(grid, area))];
}

/** The pixels by which a large origin pushes an area out: along each axis, or on hexes all round. */
export function bulkOf(grid: Grid, { origin }: Area): Point & { round: number } {
  const [x, y] = isBody(origin) ? [overhang(grid, origin.width), overhang(grid, origin.height)] : [0, 0];
  return isHex(grid) ? { x: 0, y: 0, round: (x + y) / 2 } : { x, y, round: 0 };
}

/** Gives the test of whether an area catches a body. A cone or a line lies level, and spares the body that it comes from. */
export function catcherOf(map: SceneMap, area: Area): (body: Body) => boolean {
  const { grid } = map;
  const { origin, shape } = area;
  const isOpen = (space: Point, { elevation, level }: Body) =>
    hasLineOfEffect(map, origin, { ...space, elevation, level });
  if (shape === "circle" && isBody(origin))
    return (body) =>
      feetBetween(grid, origin, body) <= area.feet && spacesOf(grid, body).some((space) => isOpen(space, body));

  const [bulk, edges] = [bulkOf(grid, area), edgesOf(grid, area)];
  const extent = extentOf(grid, area) + bulk.round / grid.size;
  const holds = (space: Point, rise: number) => {
    const [dx, dy] = [space.x - origin.x, space.y - origin.y];
    if (lengthOf(grid, Math.max(0, Math.abs(dx) - bulk.x), Math.max(0, Math.abs(dy) - bulk.y), rise) > extent)
      return false;
    if (shape === "circle") return true;
    const headroom =
      shape === "line" ? halfWidth(grid, area) : Math.hypot(dx, dy) * Math.tan(radians(CONE_DEGREES / 2));
    return (
      (rise / grid.feet) * grid.size <= headroom + EPSILON &&
      edges.every(({ x, y, most }) => x * dx + y * dy <= most + EPSILON)
    );
  };
  return (body) => {
    if (isBody(origin) && body.x === origin.x && body.y === origin.y) return false;
    const rise = Math.abs(body.elevation - origin.elevation);
    return spacesOf(grid, body).some((space) => holds(space, rise) && isOpen(space, body));
  };
}

export const caughtBy = <B extends Body>(map: SceneMap, area: Area, bodies: readonly B[]): B[] =>
  bodies.filter(catcherOf(map, area));

/** The nearest centre or corner of a space. */
function snapped(grid: Grid, point: Point): Point {
  const centre = spaceAt(grid, point);
  if (grid.kind === "gridless") return centre;
  const third = 1 / 3;
  const halves: [number, number][] = isHex(grid)
    ? [
        [third, third],
        [2 * third, -third],
        [-third, 2 * third],
      ]
    : [
        [0.5, 0.5],
        [0.5, -0.5],
      ];
  const corners = halves.flatMap(([i, j]) => [offsetOf(grid, i, j), offsetOf(grid, -i, -j)]);
  const gap = ({ x, y }: Point) => Math.hypot(x - point.x, y - point.y);
  return corners
    .map(({ x, y }) => ({ x: centre.x + x, y: centre.y + y }))
    .reduce((best, corner) => (gap(corner) < gap(best) ? corner : best), centre);
}

/** An area that started on a wall would spread to both its sides, so it moves a hair towards one of `sides`. */
function offWalls({ grid, walls }: SceneMap, point: Point, sides: readonly Point[]): Point {
  const near = [...walls.near(point, grid.size * LEEWAY)];
  const towards = ({ x, y }: Point) => {
    const share = (NUDGE * grid.size) / (Math.hypot(x - point.x, y - point.y) || Infinity);
    return { x: point.x + (x - point.x) * share, y: point.y + (y - point.y) * share };
  };
  const isClear = (at: Point) => near.every((wall) => pixelsTo(wall, at) > EPSILON * grid.size);
  return [point, ...sides.map(towards)].find(isClear) ?? point;
}

/** Where an area falls for a pointer: a circle there, and a cone or a line from its user towards there. */
export function aim(map: SceneMap, form: Omit<Area, "origin">, user: Body, pointer: Spot, snap = true): Area {
  if (form.shape === "circle") {
    const point = snap ? snapped(map.grid, pointer) : pointer;
    const { x, y } = offWalls(map, point, [pointer, user]);
    return { ...form, origin: { x, y, elevation: pointer.elevation, level: pointer.level } };
  }
  const degrees = (Math.atan2(pointer.y - user.y, pointer.x - user.x) * 180) / Math.PI;
  const step = snap && map.grid.kind !== "gridless" ? SNAP_DEGREES : 1;
  return { ...form, origin: user, direction: (Math.round(degrees / step) * step + 360) % 360 };
}
