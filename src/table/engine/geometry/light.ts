// Who can be seen on a dark map.
import { feetBetween } from "./distance.ts";
import { type Body, type Point, SQUARE_FEET } from "./grid.ts";
import type { SceneMap } from "./scene-map.ts";
import { coverOf } from "./sight.ts";

/** The radii of the light that someone carries, and of their sight in the dark. */
export interface Glow {
  light: number;
  darkvision: number;
}

/** Its glow is in feet. */
export type Seer = Body & { glow?: Glow };

/** A light that stays where it is. It shines all round, at every height. */
export interface Lamp extends Point {
  feet: number;
  /** Walls do not stop it. */
  piercing?: boolean;
  /** None means every floor. */
  levels?: readonly string[];
}

function shinesOn(map: SceneMap, { x, y }: Point, feet: number, body: Body, piercing = false): boolean {
  const { size, feet: scale } = map.grid;
  const gap = Math.hypot(body.x - x, body.y - y) / size - Math.min(body.width, body.height) / 2;
  const { elevation, level } = body;
  return feet > 0 && gap * scale < feet && (piercing || coverOf(map, { x, y, elevation, level }, body) !== "full");
}

/** Whether the dark hides a target: it is not beside the viewer, within its darkvision, or lit by a lamp or by anyone. */
export function isInTheDark(
  map: SceneMap,
  lamps: readonly Lamp[],
  viewer: Seer,
  target: Body,
  everyone: readonly Seer[] = [],
): boolean {
  if (feetBetween(map.grid, viewer, target) <= Math.max(SQUARE_FEET, viewer.glow?.darkvision ?? 0)) return false;
  const { level } = target;
  const isOnFloor = ({ levels }: Lamp) => level === undefined || !levels?.length || levels.includes(level);
  return (
    !everyone.some((one) => one.glow && one.level === level && shinesOn(map, one, one.glow.light, target)) &&
    !lamps.some((lamp) => isOnFloor(lamp) && shinesOn(map, lamp, lamp.feet, target, lamp.piercing))
  );
}
