// Reads a scene's walls and terrain for the geometry. Import it only from code that loads on first use.
import type { Spot } from "../engine/geometry/grid.ts";
import type { SceneMap, MapTerrain } from "../engine/geometry/scene-map.ts";
import { DOOR_OPEN, type Wall, Walls } from "../engine/geometry/walls.ts";
import { isFields } from "../engine/input.ts";
import { gridOf } from "./bodies.ts";
import { feetPerUnit } from "./units.ts";

const SENSE = { none: 0, limited: 10, proximity: 30, distance: 40 };
/** Neither secret nor locked. */
const [PLAIN_DOOR, DOOR_CLOSED] = [1, 0];
const SIDES = [undefined, "left", "right"] as const;

/** None means every floor, as always in V13. */
export const levelsOf = ({ _source }: { _source: object }) => [...((_source as { levels?: string[] }).levels ?? [])];

function wallOf(document: WallDocument.Implementation, pixelsPerUnit: number): Wall {
  const { c, move, sight, dir, door, ds } = document._source;
  const { threshold } = document._source as { threshold?: { sight?: number | null } | null };
  const pixels = threshold?.sight ? threshold.sight * pixelsPerUnit : undefined;
  return {
    a: { x: c[0], y: c[1] },
    b: { x: c[2], y: c[3] },
    move: Boolean(move),
    sight: sight === SENSE.none ? "none" : sight === SENSE.limited ? "limited" : "normal",
    seenWithin: sight === SENSE.proximity ? pixels : undefined,
    seenBeyond: sight === SENSE.distance ? pixels : undefined,
    open: Boolean(door) && ds === DOOR_OPEN,
    door: door === PLAIN_DOOR && ds === DOOR_CLOSED ? document.uuid : undefined,
    from: SIDES[dir ?? 0],
    levels: levelsOf(document),
  };
}

const indexes = new WeakMap<Scene.Implementation, Walls>();

function forget({ parent }: { parent: Scene.Implementation | null }): void {
  if (parent) indexes.delete(parent);
}

Hooks.on("createWall", forget);
Hooks.on("updateWall", forget);
Hooks.on("deleteWall", forget);
// An import or a change of size rewrites walls along with their scene.
Hooks.on("updateScene", (scene) => void indexes.delete(scene));

function wallsOf(scene: Scene.Implementation): Walls {
  let walls = indexes.get(scene);
  if (!walls) {
    const scale = scene.grid.size / scene.grid.distance;
    indexes.set(scene, (walls = new Walls(scene.walls.map((wall) => wallOf(wall, scale)))));
  }
  return walls;
}

/** Gives the test of whether a spot is in a region. */
export function insideOf(region: RegionDocument.Implementation): (spot: Spot) => boolean {
  const levels = levelsOf(region);
  const scale = region.parent ? feetPerUnit(region.parent) : 1;
  return ({ x, y, elevation, level }) =>
    (level === undefined || levels.length === 0 || levels.includes(level)) &&
    region.testPoint({ x, y, elevation: elevation / scale });
}

/** Foundry's own difficult terrain, as it is for someone who walks. */
function terrainOf(region: RegionDocument.Implementation): MapTerrain[] {
  return region.behaviors.contents.flatMap(({ _source: { type, disabled, system } }) => {
    const { difficulties } = system as { difficulties?: unknown };
    const factor = String(type) === "modifyMovementCost" && !disabled && isFields(difficulties) && difficulties.walk;
    return typeof factor === "number" ? { factor, holds: insideOf(region) } : [];
  });
}

/** A scene as it is now. Keep it for one plan or one forecast, which then share what their searches learn. */
export function mapOf(scene: Scene.Implementation): SceneMap {
  const { sceneX: left, sceneY: top, sceneWidth, sceneHeight } = scene.dimensions;
  return {
    grid: gridOf(scene),
    walls: wallsOf(scene),
    terrain: scene.regions.contents.flatMap(terrainOf),
    bounds: { left, top, right: left + sceneWidth, bottom: top + sceneHeight },
  };
}
