// The geometry of a token's path: the spaces that it crosses, the regions and terrain on it, and the walls that stop it.
import { CONST } from "../../common/constants.ts";
import { isV14 } from "../data/operators.ts";
import { CONFIG } from "../globals.ts";
import { TerrainData } from "./behavior-types.ts";
import type { Grid, Measurement, Point } from "./grid.ts";
import { isOnLevel } from "./placeables.ts";
import type { RegionDocument } from "./region.ts";
import { lineSegmentIntersects } from "./shapes.ts";
import type { TokenDocument } from "./token.ts";

export interface Position extends Point {
  elevation: number;
  width: number;
  height: number;
  level?: string;
}

export interface Waypoint extends Position {
  action: string;
  terrain: { difficulty: number } | null;
  snapped: boolean;
  explicit: boolean;
  checkpoint: boolean;
  intermediate: boolean;
}

export interface MovementAction {
  label: string;
  teleport?: boolean;
  measure?: boolean;
  walls?: string | null;
}

export interface Segment {
  type: number;
  from: Position;
  to: Position;
  teleport: boolean;
}

const { ENTER, MOVE, EXIT } = CONST.REGION_MOVEMENT_SEGMENTS;
/** Pixels between the points at which a path is tried against a region. */
const STRIDE = 8;
const PLAIN = { terrain: null, snapped: false, explicit: false, checkpoint: false, intermediate: false };

export const coreActions = (): Record<string, MovementAction> => ({
  ...Object.fromEntries(["walk", "fly", "swim", "burrow"].map((label) => [label, { label }])),
  displace: { label: "displace", teleport: true, measure: false, walls: null },
});

export function actionOf({ action }: Waypoint): Required<MovementAction> {
  const known = (CONFIG.Token.movement as { actions: Record<string, MovementAction> }).actions[action];
  if (!known) throw new Error(`"${action}" is not a movement action.`);
  return { teleport: false, measure: true, walls: "move", ...known };
}

export function positionOf(at: object): Position {
  const { x, y, elevation, width, height, level } = at as Position;
  return { x: Math.round(x), y: Math.round(y), elevation, width, height, ...(isV14() && { level }) };
}

/** What a waypoint leaves out of its place and action is as at the one before, or as the token is stored. */
export function fillPath(token: TokenDocument, given: Partial<Waypoint>[]): Waypoint[] {
  let last = { ...positionOf(token._source), action: "walk" };
  return given.map((point) => {
    const own = Object.fromEntries(Object.entries<unknown>(point).filter(([, value]) => value !== undefined));
    const merged = { ...last, ...own };
    last = { ...positionOf(merged), action: merged.action };
    return { ...PLAIN, ...own, ...last };
  });
}

/** Where a token would be after these changes. */
export const placeOf = (token: TokenDocument, changes: object): Position =>
  positionOf(fillPath(token, [changes])[0] ?? {});

const legsOf = <T>(path: T[]) => path.slice(1).map((to, index) => [path[index] as T, to] as const);

function gridOf({ parent }: TokenDocument): Grid {
  if (!parent) throw new Error("A token needs a scene to have a path.");
  return parent.grid;
}

/** A point in the top left space of a token at this position. */
function anchorOf(grid: Grid, { x, y, width, height, elevation }: Position) {
  return { x: x + (Math.min(1, width) * grid.sizeX) / 2, y: y + (Math.min(1, height) * grid.sizeY) / 2, elevation };
}

function between(from: Waypoint, to: Waypoint, share: number): Waypoint {
  const along = (key: "x" | "y" | "elevation") => from[key] + (to[key] - from[key]) * share;
  return { ...to, ...PLAIN, x: Math.round(along("x")), y: Math.round(along("y")), elevation: along("elevation") };
}

/** The spaces after `from`, up to and with `to`. A jump has none between, and nor has a scene without a grid. */
function stepsOf(grid: Grid, from: Waypoint, to: Waypoint): Waypoint[] {
  if (actionOf(to).teleport || grid.isGridless) return [to];
  const spaces = grid.getDirectPath([anchorOf(grid, from), anchorOf(grid, to)]).slice(1, -1);
  const steps = spaces.map((space, index) => {
    const step = between(from, to, (index + 1) / (spaces.length + 1));
    const place = positionOf({ ...step, ...grid.getTopLeftPoint(space) });
    return { ...step, ...place, terrain: to.terrain, snapped: true, intermediate: true };
  });
  return [...steps, to];
}

export const completePath = (token: TokenDocument, path: Waypoint[]): Waypoint[] => [
  ...path.slice(0, 1),
  ...legsOf(path).flatMap(([from, to]) => stepsOf(gridOf(token), from, to)),
];

/** Only the token on the canvas counts terrain. */
export function measure(token: TokenDocument, path: Waypoint[], withTerrain: boolean): Measurement {
  const grid = gridOf(token);
  const points = path.map((point) => ({ ...anchorOf(grid, point), measure: actionOf(point).measure }));
  return grid._measure(points, (index) => (withTerrain ? (path[index]?.terrain?.difficulty ?? 1) : 1));
}

export const isInside = (token: TokenDocument, region: RegionDocument, at: Position): boolean =>
  isOnLevel(region, at.level) && region.testPoint(token.getCenterPoint(at));

/** Each pair of neighbouring positions on a straight leg of which one is in the region and the other not. */
function crossings(token: TokenDocument, region: RegionDocument, from: Waypoint, to: Waypoint): [Waypoint, Waypoint][] {
  const inside = (point: Waypoint) => isInside(token, region, point);
  if (actionOf(to).teleport) return inside(from) === inside(to) ? [] : [[from, to]];
  const pixels = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
  const at = (pixel: number) => (pixel ? between(from, to, Math.min(1, pixel / pixels)) : from);
  const found: [Waypoint, Waypoint][] = [];
  for (let pixel = 0, was = inside(from); pixel < pixels;) {
    if (inside(at(pixel + STRIDE)) === was) pixel += STRIDE;
    else {
      while (inside(at(pixel + 1)) === was) pixel++;
      found.push([at(pixel), at(++pixel)]);
      was = !was;
    }
  }
  return found;
}

export function segmentize(token: TokenDocument, region: RegionDocument, path: Waypoint[]): Segment[] {
  return legsOf(path).flatMap(([start, end]) =>
    legsOf([start, ...crossings(token, region, start, end).flat(), end].map(positionOf)).flatMap(([from, to]) => {
      const [was, is] = [isInside(token, region, from), isInside(token, region, to)];
      const isStill = from.x === to.x && from.y === to.y && from.elevation === to.elevation;
      if (was === is && (!is || isStill)) return [];
      return { type: was === is ? MOVE : is ? ENTER : EXIT, from, to, teleport: actionOf(end).teleport };
    }),
  );
}

/** Adds a waypoint, off the grid, just past each boundary of these regions. */
export function splitAt(
  token: TokenDocument,
  regions: RegionDocument[],
  path: Waypoint[],
  checkpoint: boolean,
): Waypoint[] {
  const legs = legsOf(path).flatMap(([from, to]) => {
    const gone = ({ x, y }: Point) => Math.hypot(x - from.x, y - from.y);
    const cuts = regions.flatMap((region) => crossings(token, region, from, to).map(([, past]) => past));
    const inner = [...new Map(cuts.map((cut) => [gone(cut), cut])).values()].filter((cut) => gone(cut) < gone(to));
    const isCut = checkpoint && cuts.some((cut) => gone(cut) === gone(to));
    return [
      ...inner.sort((a, b) => gone(a) - gone(b)).map((cut) => ({ ...cut, terrain: to.terrain, checkpoint })),
      { ...to, checkpoint: to.checkpoint || isCut },
    ];
  });
  return [...path.slice(0, 1), ...legs];
}

/** Adds a waypoint wherever the terrain changes. A step on a grid has the terrain of the space that it enters. */
export function addTerrain(token: TokenDocument, path: Waypoint[]): Waypoint[] {
  const { isGridless } = gridOf(token);
  const regions = token.parent?.regions.contents ?? [];
  const steps = isGridless ? splitAt(token, regions, path, false) : completePath(token, path);
  const marked = legsOf(steps).map(([from, to]) => {
    const { width, height, action } = to;
    const effects = regions
      .filter((region) => isInside(token, region, isGridless ? between(from, to, 0.5) : to))
      .flatMap(({ behaviors }) => behaviors.filter(({ disabled }) => !disabled))
      .flatMap(({ _model }) => _model?._getTerrainEffects(token, { width, height, action }) ?? []);
    return { ...to, terrain: TerrainData.resolveTerrainEffects(effects) };
  });
  const kept = marked.filter(
    (step, index) => !step.intermediate || step.terrain?.difficulty !== marked[index + 1]?.terrain?.difficulty,
  );
  return [...path.slice(0, 1), ...kept.map((step) => ({ ...step, intermediate: false }))];
}

/** Ends a path in the last space before a wall. A one-way wall blocks both ways here. */
export function constrain(token: TokenDocument, path: Waypoint[]): [path: Waypoint[], constrained: boolean] {
  const walls = token.parent?.walls.filter(
    ({ move, door, ds }) => move > 0 && !(door && ds === CONST.WALL_DOOR_STATES.OPEN),
  );
  const isBlocked = (from: Waypoint, to: Waypoint) => {
    const [a, b] = [token.getCenterPoint(from), token.getCenterPoint(to)];
    return walls?.some((wall) => {
      const [x, y, x2, y2] = wall.c;
      return lineSegmentIntersects(a, b, { x, y }, { x: x2, y: y2 }) && isOnLevel(wall, from.level);
    });
  };
  for (const [index, [from, to]] of legsOf(path).entries()) {
    if (!actionOf(to).walls || !isBlocked(from, to)) continue;
    const steps = stepsOf(gridOf(token), from, to);
    const last = steps[steps.findIndex((step) => isBlocked(from, step)) - 1];
    return [[...path.slice(0, index + 1), ...(last ? [{ ...last, intermediate: false }] : [])], true];
  }
  return [path, false];
}
