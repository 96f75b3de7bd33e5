// What the GM gives by hand for some turns: a bonus or a penalty, or a condition.
import { addEffect } from "../../../table/engine/changes.ts";
import { bonusFor, type QuickEffect } from "../../../table/engine/timers.ts";
import type { Stat } from "../abilities/ability.ts";
import { giveEffect, removeEffect } from "../changes.ts";
import { impose } from "../conditions/afflict.ts";
import { CONDITIONS, isCondition } from "../conditions/conditions.ts";
import { expiryAfter } from "../conditions/effects.ts";
import type { Context } from "../context.ts";
import { type Fighter, stacksOf, type TimedEffect } from "../fighter.ts";

export const QUICK_STATS: readonly Stat[] = [
  "toHit",
  "toCast",
  "test",
  "roll",
  "damage",
  "defense",
  "mitigation",
  "movement",
  "resist",
];

/** A condition's timer replaces any that it had, and lifts every stack that the fighter now holds. */
export function giveQuickEffect(ctx: Context, fighter: Fighter, effect: QuickEffect): void {
  const { key, value, turns, label } = effect;
  const [clock, stat] = [expiryAfter(fighter, turns), QUICK_STATS.find((one) => one === key)];
  if (isCondition(key)) {
    const held = stacksOf(fighter, key);
    const stacks = CONDITIONS[key].stacks ? Math.max(1, value, held) : 1;
    for (const { id, lifts } of fighter.effects) if (lifts?.[0] === key) removeEffect(ctx, fighter, id);
    const timer: TimedEffect = { id: `${key}-0`, label, lifts: [key, stacks], ...clock };
    // Unless it is ruled, the fold keeps whichever duration is longer.
    addEffect(ctx.run, fighter, timer, ctx.kind, { ruled: true });
    if (stacks > held) impose(ctx, fighter, key, stacks - held);
  } else if (stat) giveEffect(ctx, fighter, { ...bonusFor(fighter, { ...effect, key: stat }), ...clock });
}
