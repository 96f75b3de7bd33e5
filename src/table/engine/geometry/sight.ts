// What walls do to a line between two places.
import { feetBetween } from "./distance.ts";
import { type Body, isHex, type Spot } from "./grid.ts";
import type { SceneMap } from "./scene-map.ts";

/** In spaces. It keeps a corner off a wall that runs along the target's edge; a hex's corners are cut away further. */
const INSET = { square: 0.1, hex: 0.2 };

export const hasLineOfSight = ({ walls }: SceneMap, from: Spot, to: Spot): boolean =>
  from.level === to.level && !walls.hit(from, to, "sight");

/** Whether no wall that stops movement lies between. */
export const hasLineOfEffect = ({ walls }: SceneMap, from: Spot, to: Spot): boolean =>
  from.level === to.level && !walls.hit(from, to, "move");

export type Cover = "none" | "partial" | "full";

/** By how many of the lines from an attacker's centre to the target's four inset corners are cut. */
export function coverOf(map: SceneMap, from: Spot, target: Body): Cover {
  if (from.level !== target.level) return "full";
  if (map.walls.all.length === 0) return "none";
  const inset = isHex(map.grid) ? INSET.hex : INSET.square;
  const half = (spaces: number) =>
    (spaces / 2 - inset * (isHex(map.grid) ? spaces : Math.min(1, spaces))) * map.grid.size;
  const { x, y, elevation, level } = target;
  let clear = 0;
  for (const dx of [-half(target.width), half(target.width)])
    for (const dy of [-half(target.height), half(target.height)])
      if (hasLineOfSight(map, from, { x: x + dx, y: y + dy, elevation, level })) clear++;
  return clear === 4 ? "none" : clear === 0 ? "full" : "partial";
}

/** Whether a target is within so many feet, and not wholly behind walls. */
export const canReach = (map: SceneMap, from: Body, target: Body, feet: number): boolean =>
  feetBetween(map.grid, from, target) <= feet && coverOf(map, from, target) !== "full";
