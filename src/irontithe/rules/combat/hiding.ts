// Who cannot be picked out as a target: those who are Hidden, and those wholly behind walls.
import type { Requirement } from "../../../table/engine/gate.ts";
import { bearing, counterOf, type Fighter, has } from "../fighter.ts";
import { need } from "../requirements.ts";

export const HIDDEN = "hidden";

/** On a seeker: one more than the hider's `hidings` when it was found, so that hiding afresh undoes the finding. */
export const foundCounter = ({ uuid }: Fighter) => `encounter:found:${uuid}` as const;

export const isHiddenFrom = (hider: Fighter, seeker: Fighter): boolean =>
  has(hider, HIDDEN) && counterOf(seeker, foundCounter(hider)) !== counterOf(hider, "hidings") + 1;

export const canTarget = (by: Fighter, target: Fighter): boolean =>
  by.side === target.side || !isHiddenFrom(target, by) || has(by, "sees-hidden");

/** Outside an encounter, anyone can walk round a wall to a friend. */
export function inSight(by: Fighter, target: Fighter): Requirement {
  const slots = { name: by.name, target: target.name };
  const isWalledOff = bearing(by, target)?.cover === "full" && (by.fighting || by.side !== target.side);
  return need("targets", canTarget(by, target), "Hidden", slots) ?? need("reach", !isWalledOff, "NoLine", slots);
}
