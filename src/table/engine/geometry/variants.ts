// A map as it is for one who flies. Each variant is made once, as searches are kept with the map that they were made on.
import type { SceneMap } from "./scene-map.ts";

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
