// What the ruler says of a path beyond its length: its terrain, the strikes that it invites, and a step towards a fear.
import { nearsAt } from "../../table/engine/geometry/steps.ts";
import type { Body } from "../../table/engine/geometry/grid.ts";
import { localize } from "../../table/i18n.ts";
import { bodyOf, gridOf } from "../../table/map/bodies.ts";
import { isJump, stepsThrough } from "../../table/map/moves.ts";
import { uuidOf } from "../../table/subjects.ts";
import { memberships } from "../models/membership.ts";
import { CONDITIONS } from "../rules/conditions/conditions.ts";
import { effectOf, stacksOf } from "../rules/fighter.ts";
import type { Terrain } from "../rules/combat/movement.ts";
import { isCorrection, strikersOn } from "./strikes.ts";
import { terrainEntered } from "./terrain.ts";
import { preparedModelOf } from "../models/fighter-model.ts";

type Placed = TokenDocument.Implementation;
type RulerWaypoint = foundry.canvas.placeables.tokens.TokenRuler.Waypoint;

/** The ruler's path up to a waypoint. It begins with what the token has already moved this turn. */
function pathTo(last: RulerWaypoint): RulerWaypoint[] {
  const path: RulerWaypoint[] = [];
  for (let waypoint: RulerWaypoint | null = last; waypoint; waypoint = waypoint.previous) path.push(waypoint);
  return path.reverse();
}

const terrains = new WeakMap<RulerWaypoint, Terrain | undefined>();

/** Foundry asks about one waypoint once for each space that it highlights. */
export function terrainTo(token: Placed, waypoint: RulerWaypoint): Terrain | undefined {
  if (!terrains.has(waypoint)) terrains.set(waypoint, terrainEntered(token, pathTo(waypoint)));
  return terrains.get(waypoint);
}

function nearsFear({ actor, parent: scene }: Placed, steps: readonly Body[]): boolean {
  const fighter = preparedModelOf(actor)?.fighter;
  const source =
    fighter && stacksOf(fighter, "fear") > 0 && effectOf(fighter, CONDITIONS.fear.retest?.effect ?? "")?.from;
  if (!source || !scene) return false;
  const feared = scene.tokens.filter(
    (other) => !other.hidden && other.actor !== null && uuidOf(other.actor) === source,
  );
  return feared.some((other) => nearsAt(gridOf(scene), steps, bodyOf(other)) >= 0);
}

/** Of the part of a path that is still to be walked. */
export function warningsTo(token: Placed, waypoint: RulerWaypoint): string[] {
  const path = pathTo(waypoint);
  const ahead = path.slice(
    Math.max(
      0,
      path.findLastIndex(({ stage }) => stage === "passed"),
    ),
  );
  const member = token.actor && memberships().get(token.actor);
  if (!member || ahead.length < 2 || ahead.slice(1).some(isJump) || isCorrection(member, game.user)) return [];
  const steps = stepsThrough(token, ahead);
  const count = strikersOn(token, member, steps).length;
  return [
    ...(count > 0 ? [localize(`IRONTITHE.Ruler.strikes.${count === 1 ? "one" : "other"}`, { count })] : []),
    ...(nearsFear(token, steps) ? [localize("IRONTITHE.Ruler.fear")] : []),
  ];
}
