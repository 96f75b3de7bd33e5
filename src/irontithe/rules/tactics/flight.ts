// How a flier's way differs from a walker's.
import type { Body } from "../../../table/engine/geometry/grid.ts";
import { type Route, stepsAlong } from "../../../table/engine/geometry/paths.ts";
import type { SceneMap } from "../../../table/engine/geometry/scene-map.ts";
import { costOf } from "../../../table/engine/geometry/steps.ts";

/** The height from which a flier goes for a target: its own if that will do, or else the target's. */
export const heightFor = (flier: Body, target: Body, reach: number): number =>
  Math.abs(flier.elevation - target.elevation) < reach ? flier.elevation : target.elevation;

/**
 * A route that was found at another height, as it is flown from `body`: a space up or down with each step, and
 * straight up or down for what is left.
 */
export function glide(map: SceneMap, body: Body, level: Route): Route {
  const places = stepsAlong(level).slice(1);
  const goal = level.to.elevation;
  const steps = [body];
  let route: Route = { to: body, feet: 0 };
  while (places.length > 0 || route.to.elevation !== goal) {
    const { elevation } = route.to;
    const rise = goal - elevation;
    const height = Math.abs(rise) <= map.grid.feet ? goal : elevation + Math.sign(rise) * map.grid.feet;
    const to = { ...(places.shift() ?? level.to), elevation: height };
    steps.push(to);
    route = { to, feet: costOf(map, steps).feet, before: route };
  }
  return route;
}
