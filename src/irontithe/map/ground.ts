import { runningEncounters } from "../../table/encounters/model.ts";
import { spacesHeld } from "../../table/engine/geometry/frozen-map.ts";
import type { Body, Spot } from "../../table/engine/geometry/grid.ts";
import type { SceneMap } from "../../table/engine/geometry/scene-map.ts";
import type { Computation } from "../../table/engine/odds.ts";
import { isMapRuleOn } from "../../table/map/settings.ts";
import { SYSTEM } from "../../table/system.ts";
import { isSet, type PlacedTrap, trapsOn } from "../actions/traps.ts";
import { standingZones } from "../actions/zones.ts";
import { battlefieldOf, memberships, naturalSide } from "../models/membership.ts";
import type { Ground, SetTrap } from "../rules/tactics/battle.ts";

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

export const setTrapsOn = (scene: Scene.Implementation): PlacedTrap[] =>
  isMapRuleOn("traps") ? trapsOn(scene).filter(isSet) : [];

/** The traps within a map's bounds, at each height and on each floor where one of these stands. */
export function* trapsWithin(
  scene: Scene.Implementation,
  map: Pick<SceneMap, "grid" | "bounds">,
  standing: readonly Spot[],
): Computation<SetTrap[] | undefined> {
  const heights = new Map(standing.map((spot) => [`${spot.level ?? ""} ${spot.elevation}`, spot]));
  const traps: SetTrap[] = [];
  for (const { uuid, system, holds } of setTrapsOn(scene)) {
    const spaces: Body[] = [];
    for (const spot of heights.values()) spaces.push(...(yield* spacesHeld(map, spot, holds)));
    if (spaces.length > 0) traps.push({ uuid, spaces, noticed: system.state === "noticed", catches: system.catches });
  }
  return traps.length > 0 ? traps : undefined;
}

export function zonesOn(scene: Scene.Implementation): Ground["zones"] {
  const members = memberships();
  const zones = standingZones().flatMap(({ scene: where, site: { area }, ability, owner, tie }) =>
    where === scene ? { tie, area, ability, side: members.get(owner.actor)?.side ?? naturalSide(owner) } : [],
  );
  return zones.length > 0 ? zones : undefined;
}
