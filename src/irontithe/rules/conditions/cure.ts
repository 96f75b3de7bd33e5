// Losing conditions.
import { asConsequence } from "../../../table/engine/changes.ts";
import { note } from "../../../table/engine/run.ts";
import { removeEffect, setStacks, shiftStacks, writeCounter } from "../changes.ts";
import type { Context } from "../context.ts";
import { counterOf, type Fighter, stacksOf } from "../fighter.ts";
import { CHARACTERISTICS } from "../terms.ts";
import { type Condition, conditionLabel, CONDITIONS } from "./conditions.ts";

/** Set while a condition that magic inflicted lasts, unless it has a timed effect to say so. */
export const magicalCounter = (condition: Condition) => `magical:${condition}` as const;

export const isMagical = (target: Fighter, condition: Condition): boolean =>
  counterOf(target, magicalCounter(condition)) > 0 ||
  target.effects.some(({ lifts, magical }) => magical === true && lifts?.[0] === condition);

/** Removes up to `stacks`, and returns how many went. */
export function cure(ctx: Context, target: Fighter, condition: Condition, stacks = Infinity): number {
  if (stacks <= 0) return 0;
  const removed = Math.min(stacks, stacksOf(target, condition));
  if (stacks === Infinity) setStacks(ctx, target, condition, 0);
  else shiftStacks(ctx, target, condition, -stacks);
  if (removed <= 0) return 0;
  note(ctx.run, target, stacksOf(target, condition) > 0 ? "IRONTITHE.Note.losesStacks" : "IRONTITHE.Note.loses", {
    what: conditionLabel(condition),
    stacks: removed,
  });
  asConsequence(ctx.run, () => followLoss(ctx, target, condition));
  return removed;
}

/** Clears what was kept about the stacks that have gone. */
export function followLoss(ctx: Context, target: Fighter, condition: Condition): void {
  const left = stacksOf(target, condition);
  const { drainsAp, retest, wasting } = CONDITIONS[condition];
  if (drainsAp) writeCounter(ctx, target, drainsAp.paid, Math.min(left, counterOf(target, drainsAp.paid)));
  if (left > 0) return;
  for (const { id, lifts } of target.effects) if (lifts?.[0] === condition) removeEffect(ctx, target, id);
  writeCounter(ctx, target, magicalCounter(condition), 0);
  if (retest) removeEffect(ctx, target, retest.effect);
  if (wasting) for (const name of CHARACTERISTICS) writeCounter(ctx, target, wasting(name), 0);
}
