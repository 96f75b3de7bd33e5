// The doors on a fighter's way, and opening them. As for a player, that costs nothing.
import type { Body } from "../../../table/engine/geometry/grid.ts";
import type { Route } from "../../../table/engine/geometry/paths.ts";
import type { SceneMap } from "../../../table/engine/geometry/scene-map.ts";
import { coverOf } from "../../../table/engine/geometry/sight.ts";
import { canStep } from "../../../table/engine/geometry/steps.ts";
import { withDoorsOpen } from "../../../table/engine/geometry/variants.ts";
import { bars, DOOR_OPEN, pixelsTo, type Wall } from "../../../table/engine/geometry/walls.ts";
import { note } from "../../../table/engine/run.ts";
import { barOn, type Fighter, has } from "../fighter.ts";
import type { Battle, Unit } from "./battle.ts";

/** The traits of creatures that cannot work a latch. */
const HANDLESS = ["beast", "chaos-beast", "mindless"];

export const opensDoors = (fighter: Fighter): boolean =>
  !barOn(fighter, "exert") && !HANDLESS.some((trait) => has(fighter, trait));

export interface Doorway {
  door: Wall;
  /** The way to the place before it. */
  route: Route;
}

function doorBetween({ walls, grid }: SceneMap, from: Body, to: Body): Wall | undefined {
  const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  const reach = ((Math.max(from.width, from.height) + 1) / 2) * grid.size;
  return walls.doors
    .filter((door) => pixelsTo(door, from) <= reach && (bars(door, from, "move") || bars(door, from, "sight")))
    .sort((a, b) => pixelsTo(a, middle) - pixelsTo(b, middle))[0];
}

/** The first door that is shut across a way to a target, which was found as if all stood open. */
export function firstDoorOn(map: SceneMap, way: Route, target: Body): Doorway | undefined {
  const last = coverOf(map, way.to, target) === "full" ? doorBetween(map, way.to, target) : undefined;
  let first = last && { door: last, route: way };
  for (let step = way; step.before; step = step.before) {
    const { before: route, to } = step;
    const door = canStep(map, route.to, to) ? undefined : doorBetween(map, route.to, to);
    if (door) first = { door, route };
  }
  return first;
}

export function openDoor(battle: Battle, unit: Unit, door: Wall): void {
  const { run, field } = battle.ctx;
  battle.watch?.(unit, { name: "IRONTITHE.Plan.Opens" });
  note(run, unit.fighter, "IRONTITHE.Plan.Note.opens");
  // As a cost it lands at once, like the walk through it.
  run.record({ who: unit.fighter.uuid, group: "doors", key: door.door ?? "", delta: 1, to: DOOR_OPEN, kind: "cost" });
  battle.map = withDoorsOpen(battle.map, [door]);
  if (field) field.map = battle.map;
}
