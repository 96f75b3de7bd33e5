// An area as a polygon, cut short by the walls that stop it.
import { type Area, bulkOf, CONE_DEGREES, type Edge, edgesOf, extentOf, radians } from "./areas.ts";
import { EPSILON, type Grid, isHex, lengthOf, type Point } from "./grid.ts";
import type { SceneMap } from "./scene-map.ts";
import { bars, crossing, type Segment, sideOf } from "./walls.ts";

/** In radians. A ray passes this far to each side of every corner. */
const HAIR = 1e-6;
const TURN = 2 * Math.PI;

const sidesOf = (corners: readonly Point[]): Segment[] =>
  corners.map((b, index) => ({ a: corners.at(index - 1) ?? b, b }));

const between = ({ a, b }: Segment, share: number): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

function cut(corners: readonly Point[], { x, y, most }: Edge): Point[] {
  return sidesOf(corners).flatMap((side) => {
    const [from, to] = [side.a.x * x + side.a.y * y - most, side.b.x * x + side.b.y * y - most];
    return [...(from > 0 !== to > 0 ? [between(side, from / (from - to))] : []), ...(to > 0 ? [] : [side.b])];
  });
}

/** An area's corners where there are no walls, as offsets from its origin. */
function cornersOf(grid: Grid, area: Area): Point[] {
  const bulk = bulkOf(grid, area);
  const extent = extentOf(grid, area) + bulk.round / grid.size;
  const count = grid.kind === "gridless" ? 48 : isHex(grid) ? 12 : 8;
  // Each quarter is moved out to its own corner of a large origin.
  const circle = [0, 1, 2, 3].flatMap((quarter) =>
    Array.from({ length: count / 4 + 1 }, (_, step) => {
      const angle = (quarter / 4 + step / count) * TURN;
      const scale = extent / lengthOf(grid, Math.cos(angle), Math.sin(angle));
      return {
        x: Math.cos(angle) * scale + (quarter % 3 === 0 ? bulk.x : -bulk.x),
        y: Math.sin(angle) * scale + (quarter < 2 ? bulk.y : -bulk.y),
      };
    }),
  );
  return edgesOf(grid, area).reduce(cut, circle);
}

/** Sorts walls into sectors round an origin, so that a ray is tested only against those in its direction. */
function fanOf(walls: readonly Segment[], origin: Point, radius: number, angleOf: (point: Point) => number) {
  const sectors = Array.from({ length: Math.ceil(walls.length / 2) + 8 }, (): Segment[] => []);
  const sectorOf = (angle: number) => Math.floor((angle / TURN) * sectors.length) + sectors.length;
  const tips: { tip: Point; angle: number }[] = [];
  for (const wall of walls) {
    const [from, to] = (sideOf(wall, origin) > 0 ? [wall.a, wall.b] : [wall.b, wall.a]).map((tip) => {
      const angle = angleOf(tip);
      if ((tip.x - origin.x) ** 2 + (tip.y - origin.y) ** 2 <= radius ** 2) tips.push({ tip, angle });
      return angle;
    }) as [number, number];
    const last = sectorOf((to < from - HAIR ? to + TURN : to) + HAIR);
    for (let sector = sectorOf(from - HAIR); sector <= last; sector++) sectors[sector % sectors.length]?.push(wall);
  }
  return { tips, at: (angle: number) => sectors[sectorOf(angle) % sectors.length] ?? [] };
}

/** Where a ray from the origin ends, and on what. */
interface End extends Point {
  angle: number;
  on: Segment;
}

/** Clockwise, in the scene's pixels. It never crosses itself. */
export function outlineOf({ grid, walls }: SceneMap, area: Area): Point[] {
  const { origin, shape } = area;
  const corners = cornersOf(grid, area).map(({ x, y }) => ({ x: origin.x + x, y: origin.y + y }));
  const rim = sidesOf(corners).filter((side) => Math.abs(sideOf(side, origin)) > EPSILON * grid.size ** 2);
  const radius = Math.max(...corners.map(({ x, y }) => Math.hypot(x - origin.x, y - origin.y)));
  const sweep = radians({ circle: 360, cone: CONE_DEGREES, line: 180 }[shape]);
  const start = radians(area.direction ?? 0) - sweep / 2;
  const angleOf = ({ x, y }: Point) => {
    const angle = Math.atan2(y - origin.y, x - origin.x) - start;
    return angle - TURN * Math.floor(angle / TURN);
  };

  const near = [...walls.near(origin, radius)].filter((wall) => bars(wall, origin, "move"));
  const fan = fanOf(near, origin, radius, angleOf);

  const cast = (angle: number): End => {
    const [x, y] = [Math.cos(start + angle) * radius * 2, Math.sin(start + angle) * radius * 2];
    const far = { x: origin.x + x, y: origin.y + y };
    let on: Segment = { a: origin, b: origin };
    let along = Infinity;
    for (const segments of [rim, fan.at(angle)])
      for (const segment of segments) {
        const met = crossing(origin, far, segment);
        if (met < along) [on, along] = [segment, met];
      }
    const end = between({ a: origin, b: far }, along <= 1 ? along : 0);
    return { x: end.x, y: end.y, angle, on };
  };

  // No wall is seen to end between two neighbouring rays, but the walls that they meet may cross there.
  const joints = (from: End, to: End): End[] => {
    if (from.on === to.on || to.angle - from.angle < 4 * HAIR) return [];
    const [near, far] = [sideOf(to.on, from.on.a), sideOf(to.on, from.on.b)];
    const angle = angleOf(between(from.on, near / (near - far)));
    if (!(angle > from.angle + HAIR && angle < to.angle - HAIR)) return [];
    const [before, after] = [cast(angle - HAIR), cast(angle + HAIR)];
    return [...joints(from, before), before, after, ...joints(after, to)];
  };

  const tips = new Set(corners.map(angleOf));
  for (const { tip, angle } of fan.tips)
    if (fan.at(angle).every((wall) => crossing(origin, tip, wall) >= 1 - EPSILON)) tips.add(angle);
  const angles = [HAIR, sweep - HAIR, ...[...tips].flatMap((angle) => [angle - HAIR, angle + HAIR])];
  const rays = angles
    .filter((angle) => angle > 0 && angle < sweep)
    .sort((a, b) => a - b)
    .map(cast);
  const ends = rays.flatMap((ray, index) => [...joints(rays[index - 1] ?? ray, ray), ray]);
  const turns = ends.filter(({ on }, index) => ends[index - 1]?.on !== on || ends[index + 1]?.on !== on);
  const points: Point[] = shape === "circle" ? turns : [origin, ...turns];
  const isApart = ({ a, b }: Segment) => Math.hypot(a.x - b.x, a.y - b.y) > grid.size / 1000;
  return sidesOf(points)
    .filter(isApart)
    .map(({ b: { x, y } }) => ({ x, y }));
}
