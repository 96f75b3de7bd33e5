// The most that a fighter may hold, and the uses that it has left.
import { memo } from "../../table/engine/memo.ts";
import { CONDITIONS, isCondition } from "./conditions/conditions.ts";
import type { Counter } from "./counters.ts";
import { counterOf, type Fighter } from "./fighter.ts";
import type { Period } from "./terms.ts";

/** Foundry rolls no more dice than this at once, and Bleeding takes one a stack. */
const MOST_STACKS = 999;

/** The highest that a value may go. AP have no ceiling, since an ally can add to them. */
export const mostStacks = (condition: string): number =>
  isCondition(condition) && CONDITIONS[condition].stacks ? MOST_STACKS : 1;

export function ceilingOf(fighter: Fighter, group: string, key: string): number {
  if (group === "stacks") return mostStacks(key);
  if (group !== "pools" || key === "ap") return Infinity;
  return key === "wounds" ? fighter.maxWounds : fighter.maxEssence;
}

const countersPer = memo((per: Period) => memo((id: string): Counter => `${per}:${id}`));

export const useCounter = (per: Period, id: string): Counter => countersPer(per)(id);

export const usesLeft = (fighter: Fighter, per: Period, id: string, limit: number): number =>
  Math.max(0, limit - counterOf(fighter, useCounter(per, id)));
