// How much of their training a fighter can call on just now.
import { counterOf, hasCondition } from "../../../table/engine/state.ts";
import { type Fighter, isSlain, type Row, type Counter } from "./fighter.ts";
import { isOf, rankOf } from "./maximum.ts";
import { BASIC, EXPERT, GRAND_MASTER, RANKS, type School, SKILLED, type Special } from "./terms.ts";

export type Wind = "fresh" | "winded" | "exhausted" | "collapsed";

export const hasCounter = (who: Fighter, counter: Counter): boolean => counterOf(who, counter) > 0;

/** One who spent their last breath on this round's fee stays fresh until the round ends. */
export function windOf(who: Fighter): Wind {
  if (hasCondition(who, "collapsed")) return "collapsed";
  if (hasCondition(who, "exhausted")) return "exhausted";
  return who.pools.cb === 0 && !who.gasping && !hasCounter(who, "round:lastBreath") ? "winded" : "fresh";
}

/** Whether the round's fee is paid, or waived by a passed Endurance check. */
export function isPeaking(who: Fighter): boolean {
  const wind = windOf(who);
  return wind === "fresh" ? hasCounter(who, "round:fee") : wind === "winded" && hasCounter(who, "round:secondWind");
}

/** An Iron Vortex that has stopped moving. */
export const isStalled = (who: Fighter): boolean =>
  Boolean(who.style?.specials.vortex) && hasCounter(who, "encounter:stalled");

/** A hybrid that has not been earned gives nothing. */
export const isEarned = (who: Fighter): boolean => !who.unqualified || who.forced === true;

/** Whether the style in use brings this school's own benefits. */
export const follows = (who: Fighter, school: School): boolean => isEarned(who) && isOf(who.style, school);

function capOf(who: Fighter): number {
  const wind = windOf(who);
  if (isStalled(who) || !isEarned(who)) return BASIC;
  return wind === "fresh" ? GRAND_MASTER : wind !== "winded" ? BASIC : isPeaking(who) ? EXPERT : SKILLED;
}

/** The rank held, as far as exhaustion leaves it. */
export const trainedRank = (who: Fighter): number => Math.min(who.style ? rankOf(who.style) : BASIC, capOf(who));

/** The rank whose numbers apply. A Feint may raise it by one. */
export function fightingRank(who: Fighter, raised = false): number {
  const rank = Math.min(trainedRank(who), isPeaking(who) ? GRAND_MASTER : SKILLED);
  return Math.min(rank + Number(raised), capOf(who));
}

const NO_ROW: Row = {
  primary: "",
  secondary: "",
  toHit: 0,
  guard: 0,
  against: 0,
  penetration: 0,
  savePenalty: 0,
  deflects: 0,
  counters: 0,
};

export const rowAt = ({ style }: Fighter, rank: number): Row => style?.ranks[RANKS[rank] ?? "basic"] ?? NO_ROW;

export const isArmed = (who: Fighter): boolean =>
  who.style !== undefined && (who.style.weapon.natural || !hasCondition(who, "disarmed"));

/** Whether a special is within reach. All but the standing ones also need the round's fee. */
export function knows(who: Fighter, special: Special): boolean {
  const rank = who.style?.specials[special];
  return rank ? isArmed(who) && isEarned(who) && rankOf({ rank }) <= trainedRank(who) : false;
}

export const wields = (who: Fighter, special: Special): boolean => isPeaking(who) && knows(who, special);

/** The condition that keeps a fighter from acting at all, if any. */
export const helplessness = (who: Fighter): string | undefined =>
  isSlain(who) ? "slain" : ["collapsed", "stunned", "yielded"].find((condition) => hasCondition(who, condition));

export const canDefend = (who: Fighter): boolean =>
  isArmed(who) && !helplessness(who) && !who.outsider && !hasCounter(who, "round:reckless");
