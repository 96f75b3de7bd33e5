// The forecast has no map, so this estimates how many an area catches, and who outnumbers whom.
import { isDown } from "../wounds/fallen.ts";
import type { Bearing, Fighter } from "../fighter.ts";
import { MELEE_REACH } from "../combat/weapons.ts";

/** A blast or aura catches two within 10 ft, and one more for each 10 ft or part of it beyond. */
const SPACING = 10;

export const estimateTargets = (area: number): number => 1 + Math.ceil(area / SPACING);

export const standing = (fighters: readonly Fighter[]): Fighter[] => fighters.filter((one) => !isDown(one));

/** Those who fight hand to hand spread themselves evenly over their foes. */
export const meleeBearing = (brawlers: number, foes: number): Bearing => ({
  feet: MELEE_REACH,
  pressing: Math.max(1, Math.floor(brawlers / Math.max(1, foes))),
  opposing: 1,
});

/** Spaces fighters out from the holder of an aura, starting with the one at `nearest`, as `caughtBy` has it. */
export function spaceOut(source: Fighter, others: readonly Fighter[], nearest: number): Record<string, Bearing> {
  const bearings: Record<string, Bearing> = {};
  const around = others.filter((other) => other !== source);
  around.forEach(({ uuid }, place) => {
    const rank = (place + nearest) % around.length;
    bearings[uuid] = { feet: Math.max(1, (rank - 1) * SPACING + 1) };
  });
  return bearings;
}
