// Reads the state of a fighter at 0 Wounds. collapse.ts changes it.
import { counterOf, type Fighter, has, isGone, pointsIn, stacksOf, woundsOf } from "../fighter.ts";
import type { House } from "../house.ts";

interface Setting {
  house: House;
}

export const COLLAPSED = "collapsed";
export const DEAD = "dead";
/** Turns spent dying, and turns of grace won by Mending. */
export const TURNS_DYING = "turnsDying";
export const GRACE = "grace";

/** Wounds below 0, under the Dying Clock. Released worlds store it under this key. */
export const WOUNDS_BELOW = "ebb";
/** Effect ids: stabilised this turn, and off the Dying Clock. */
export const TENDED = "tended";
export const STABLE = "stable";

export const isDown = (fighter: Fighter): boolean => woundsOf(fighter) <= 0;
export const isStirring = (fighter: Fighter): boolean => counterOf(fighter, COLLAPSED) > 0 && !isDown(fighter);

/** How many more of their side's turns a Bleeding character at 0 Wounds will outlive. */
export function turnsLeft(fighter: Fighter): number {
  const window = Math.max(0, pointsIn(fighter, "iron-will") - stacksOf(fighter, "bleeding"));
  return Math.max(0, window + counterOf(fighter, GRACE) - counterOf(fighter, TURNS_DYING));
}

/** The Wounds below 0 at which the Dying Clock kills. */
export const deathThreshold = ({ house }: Setting, fighter: Fighter): number =>
  house.dyingClockBase + fighter.characteristics.physique;

const isOnDyingClock = ({ house }: Setting, fighter: Fighter) => house.dyingClock && !has(fighter, STABLE);

/** Whether a character will die without help, even if they are stabilised for this turn. */
export const isDying = (setting: Setting, fighter: Fighter): boolean =>
  isDown(fighter) && !isGone(fighter) && (stacksOf(fighter, "bleeding") > 0 || isOnDyingClock(setting, fighter));

/** How many more turns a character outlives, by Bleeding or the Dying Clock. Undefined while neither is running. */
export function turnsToLive(setting: Setting, fighter: Fighter): number | undefined {
  if (!isDying(setting, fighter)) return undefined;
  const bleeds = stacksOf(fighter, "bleeding") > 0 && !has(fighter, TENDED);
  const byClock = isOnDyingClock(setting, fighter)
    ? deathThreshold(setting, fighter) - counterOf(fighter, WOUNDS_BELOW) - 1
    : Infinity;
  const turns = Math.min(bleeds ? turnsLeft(fighter) : Infinity, Math.max(0, byClock));
  return Number.isFinite(turns) ? turns : undefined;
}

/** The state of a character at 0 Wounds, as the sheet and the tracker show it. */
export function fateOf(
  setting: Setting,
  fighter: Fighter,
): { state: "dying" | "lastTurn" | "stabilised"; turns: number } | undefined {
  const turns = turnsToLive(setting, fighter);
  if (turns !== undefined) return { state: turns > 0 ? "dying" : "lastTurn", turns };
  const isTended = isDown(fighter) && !isGone(fighter) && (has(fighter, TENDED) || has(fighter, STABLE));
  return isTended ? { state: "stabilised", turns: 0 } : undefined;
}

/** Whether a character's Collapse is out of line with Wounds that were changed some other way. */
export function isUnsettled(fighter: Fighter): boolean {
  if (fighter.creature) return false;
  if (isDown(fighter)) return counterOf(fighter, COLLAPSED) === 0;
  return ([COLLAPSED, DEAD, TURNS_DYING] as const).some((counter) => counterOf(fighter, counter) > 0);
}
