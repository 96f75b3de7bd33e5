// The terrain that a GM has drawn, and the worst of it that a token has entered.
import type { Spot } from "../../table/engine/geometry/grid.ts";
import type { SceneMap } from "../../table/engine/geometry/scene-map.ts";
import { isJump, stepsThrough, type Waypoint } from "../../table/map/moves.ts";
import { insideOf, mapOf } from "../../table/map/read-map.ts";
import { isMapRuleOn } from "../../table/map/settings.ts";
import { systemsOf } from "../../table/narrow.ts";
import { TerrainBehavior } from "../models/behaviors.ts";
import { type Terrain, TERRAINS } from "../rules/combat/movement.ts";

/** Worst first. */
function groundOn(scene: Scene.Implementation): { kind: Terrain; feet: number; holds: (spot: Spot) => boolean }[] {
  if (!isMapRuleOn("terrain")) return [];
  const ground = scene.regions.contents.flatMap((region) => {
    const enabled = region.behaviors.filter(({ disabled }) => !disabled);
    return systemsOf(enabled, TerrainBehavior).map(({ kind }) => ({
      kind,
      feet: TERRAINS[kind],
      holds: insideOf(region),
    }));
  });
  return ground.sort((a, b) => b.feet - a.feet);
}

/** `mapOf`, with the terrain that takes feet off an allowance. */
export function terrainMapOf(scene: Scene.Implementation): SceneMap {
  const map = mapOf(scene);
  return { ...map, terrain: [...map.terrain, ...groundOn(scene)] };
}

/** The worst terrain on the way through some waypoints. Flying and being pushed enter none. */
export function terrainEntered(
  token: TokenDocument.Implementation,
  waypoints: readonly Waypoint[],
): Terrain | undefined {
  const ground = token.parent ? groundOn(token.parent) : [];
  if (ground.length === 0) return undefined;
  const entered = waypoints.flatMap((to, index) => {
    const from = waypoints[index - 1];
    return from && !isJump(to) && to.action !== "fly" ? stepsThrough(token, [from, to]).slice(1) : [];
  });
  return ground.find(({ holds }) => entered.some(holds))?.kind;
}
