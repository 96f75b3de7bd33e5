// Spending Combat Breath: the round's one fee, and the listed costs on top of it.
import { addEffect, setCounter, shift } from "../../../table/engine/changes.ts";
import { counterOf, effectOf } from "../../../table/engine/state.ts";
import { firstUnmet, type Requirement } from "../../../table/engine/gate.ts";
import type { Run } from "../../../table/engine/run.ts";
import { type Fighter, labelOf, need, offer, addNote, type Counter } from "./fighter.ts";
import { follows, isPeaking, hasCounter, windOf } from "./form.ts";
import { hasEndurance, isOf, LIGHT_LOAD } from "./maximum.ts";

export const breathOf = ({ pools }: Fighter): number => pools.cb ?? 0;

export const feeOf = ({ load }: Pick<Fighter, "load">): number => (load > 1600 ? 3 : load > 800 ? 2 : 1);

export const lightnessOf = ({ load }: Pick<Fighter, "load">): number => (load > 800 ? 0 : load > 400 ? 1 : 2);

const BEFORE = "encounter:breathBefore";

/** A light load lends breath for one encounter. It does not revive one who has none. */
export function lendBreath(run: Run, who: Fighter): void {
  const lent = lightnessOf(who);
  setCounter(run, who, LIGHT_LOAD, lent, "upkeep");
  setCounter(run, who, BEFORE, lent && breathOf(who), "upkeep");
  // `limit` lets the pool rise past its old maximum.
  if (windOf(who) === "fresh") shift(run, who, "pools", "cb", lent, { kind: "upkeep", limit: breathOf(who) + lent });
}

/** What was lent is spent first, so only what is left of it goes back. */
export function reclaimBreath(run: Run, who: Fighter): void {
  const left = Math.max(0, Math.min(counterOf(who, LIGHT_LOAD), breathOf(who) - counterOf(who, BEFORE)));
  shift(run, who, "pools", "cb", -left, { kind: "upkeep" });
}

export function affording(who: Fighter, cost: number): Requirement[] {
  if (cost === 0) return [];
  const wind = windOf(who);
  return [
    need("state", who, wind === "fresh", "spent", { condition: labelOf(wind) }),
    need("cost", who, breathOf(who) >= cost, "breath", { cost, left: breathOf(who) }),
  ];
}

export const canSpend = (who: Fighter, cost: number): boolean => !firstUnmet(affording(who, cost));

export const feeOwed = (who: Fighter): number => (isPeaking(who) ? 0 : feeOf(who));

export const canPeak = (who: Fighter): boolean => canSpend(who, feeOwed(who));

/** Counts a use at once, so that a second card cannot have it while this one waits. */
export function spendUse(run: Run, who: Fighter, counter: Counter): void {
  shift(run, who, "counters", counter, 1, { kind: "cost" });
}

export function drain(run: Run, who: Fighter, amount: number, kind?: "cost"): void {
  const taken = Math.min(amount, breathOf(who));
  shift(run, who, "pools", "cb", kind ? -taken : -amount, { kind });
  if (taken === 0 || breathOf(who) > 0) return;
  addNote(run, who, "winded");
  if (!isOf(who.style, "hard") || hasEndurance(who, who.counters) || effectOf(who, "spentGuard")) return;
  addEffect(run, who, { id: "spentGuard", label: labelOf("spentGuard") });
  addNote(run, who, "spentGuard");
}

export function spend(run: Run, who: Fighter, cost: number): void {
  who.gasping = windOf(who) === "fresh";
  drain(run, who, cost, "cost");
}

export function payFee(run: Run, who: Fighter): void {
  if (isPeaking(who)) return;
  spend(run, who, feeOf(who));
  spendUse(run, who, "round:fee");
  if (who.gasping && breathOf(who) === 0) setCounter(run, who, "round:lastBreath", 1, "cost");
}

const isEffortless = (who: Fighter) =>
  follows(who, "control") && windOf(who) === "fresh" && !hasCounter(who, "round:efficient");

export const priceOfSpecials = (who: Fighter, count = 1): number =>
  count > Number(isEffortless(who)) ? feeOwed(who) : 0;

export const canUseSpecial = (who: Fighter): boolean => canSpend(who, priceOfSpecials(who));

/** The Control school's first special each round is free. No fee is paid for it, so it unlocks no higher rank. */
export function payForSpecial(run: Run, who: Fighter): void {
  if (!isPeaking(who) && isEffortless(who)) spendUse(run, who, "round:efficient");
  else payFee(run, who);
}

/** Offers specials on the card if they can be paid for, and pays for the one that is taken. */
export function offerSpecial<T extends string>(
  run: Run,
  who: Fighter,
  moment: string,
  names: readonly T[],
): T | undefined {
  const taken = canUseSpecial(who) ? offer(run, who, moment, names, priceOfSpecials(who)) : undefined;
  if (taken) payForSpecial(run, who);
  return taken;
}
