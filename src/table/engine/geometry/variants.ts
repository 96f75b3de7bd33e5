// A map as it is for one who flies, keeps out of some places or has opened doors. Each variant is made once, since
// searches are kept with the map that they were made on.
import { isBody } from "./areas.ts";
import type { Body } from "./grid.ts";
import type { SceneMap } from "./scene-map.ts";
import { type Wall, Walls } from "./walls.ts";

const variants = new WeakMap<SceneMap, Map<string, SceneMap>>();

function variantOf(map: SceneMap, name: string, make: () => Partial<SceneMap>): SceneMap {
  let named = variants.get(map);
  if (!named) variants.set(map, (named = new Map<string, SceneMap>()));
  let variant = named.get(name);
  if (!variant) named.set(name, (variant = { ...map, ...make() }));
  return variant;
}

export const withoutTerrain = (map: SceneMap): SceneMap =>
  map.terrain.length === 0 ? map : variantOf(map, "aloft", () => ({ terrain: [] }));

export interface Patch {
  /** Patches of one name are the same. */
  name: string;
  holds: (body: Body) => boolean;
}

/** Nobody can step into these patches. */
export const keepingOut = (map: SceneMap, patches: readonly Patch[]): SceneMap =>
  patches.length === 0
    ? map
    : variantOf(map, `out of ${patches.map(({ name }) => name).join()}`, () => ({
        terrain: [
          ...map.terrain,
          { factor: Infinity, holds: (spot) => isBody(spot) && patches.some(({ holds }) => holds(spot)) },
        ],
      }));

/** The map that each one with opened doors began as, so that the order of opening makes no further variants. */
const originals = new WeakMap<SceneMap, SceneMap>();

export function withDoorsOpen(map: SceneMap, doors: readonly Wall[]): SceneMap {
  const original = originals.get(map) ?? map;
  const shut = map.walls.doors.filter((door) => !doors.includes(door));
  const opened = variantOf(original, `shut ${shut.map(({ door }) => door).join()}`, () => ({
    walls: new Walls(original.walls.all.filter((wall) => !wall.door || shut.includes(wall))),
  }));
  originals.set(opened, original);
  return opened;
}
