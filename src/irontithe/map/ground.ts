import { runningEncounters } from "../../table/encounters/model.ts";
import { isMapRuleOn } from "../../table/map/settings.ts";
import { SYSTEM } from "../../table/system.ts";
import { battlefieldOf } from "../models/membership.ts";
import type { Ground } from "../rules/tactics/battle.ts";

/** What the tactics need to know of the map's switches, and of the terrain of the encounter on a scene. */
export function groundOf(scene: Scene.Implementation): Ground {
  const combat = runningEncounters(SYSTEM).find(({ combatants }) =>
    combatants.some(({ sceneId }) => sceneId === scene.id),
  );
  const terrain = (combat && battlefieldOf(combat).terrain) || undefined;
  return {
    terrain,
    noCover: !isMapRuleOn("cover"),
    noStrikes: !isMapRuleOn("strikes"),
    zonesOn: (isMapRuleOn("zones") && scene.id) || undefined,
  };
}
