// Losing conditions.
import { asConsequence, counterOf } from "../../../table/engine/changes.ts";
import { note } from "../../../table/engine/run.ts";
import { removeEffect, setStacks, shiftStacks, writeCounter } from "../changes.ts";
import { wastingCounter } from "../character/derive.ts";
import type { Context } from "../context.ts";
import { type Fighter, stacksOf } from "../fighter.ts";
import { CHARACTERISTICS } from "../terms.ts";
import { type Condition, conditionLabel } from "./conditions.ts";

/** How many Stunned stacks have taken their AP this turn. */
export const STUN_PAID = "stunPaid";

/** The effect that remembers the rating that Fear is re-tested against. */
export const DREAD = "dread";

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
  if (condition === "stunned") writeCounter(ctx, target, STUN_PAID, Math.min(left, counterOf(target, STUN_PAID)));
  if (left > 0) return;
  for (const { id, lifts } of target.effects) if (lifts?.[0] === condition) removeEffect(ctx, target, id);
  if (condition === "fear") removeEffect(ctx, target, DREAD);
  if (condition === "disease") for (const name of CHARACTERISTICS) writeCounter(ctx, target, wastingCounter(name), 0);
}
