// Reads the state of a fighter at 0 Wounds. collapse.ts changes it.
import { type Fighter, counterOf, pointsIn, stacksOf, woundsOf } from "../fighter.ts";

export const COLLAPSED = "collapsed";
export const DEAD = "dead";
/** Turns spent dying, and turns of grace won by Mending. */
export const TURNS_DYING = "turnsDying";
export const GRACE = "grace";

export const isDown = (fighter: Fighter): boolean => woundsOf(fighter) <= 0;
export const isStirring = (fighter: Fighter): boolean => counterOf(fighter, COLLAPSED) > 0 && !isDown(fighter);

/** How many more of their side's turns a Bleeding character at 0 Wounds will outlive. */
export function turnsLeft(fighter: Fighter): number {
  const window = Math.max(0, pointsIn(fighter, "iron-will") - stacksOf(fighter, "bleeding"));
  return Math.max(0, window + counterOf(fighter, GRACE) - counterOf(fighter, TURNS_DYING));
}

/** Whether a character's Collapse is out of line with Wounds that were changed some other way. */
export function isUnsettled(fighter: Fighter): boolean {
  if (fighter.creature) return false;
  if (isDown(fighter)) return counterOf(fighter, COLLAPSED) === 0;
  return ([COLLAPSED, DEAD, TURNS_DYING] as const).some((counter) => counterOf(fighter, counter) > 0);
}
