// Gaining and losing conditions.
import { Tally } from "../../../table/engine/modifiers.ts";
import { note } from "../../../table/engine/run.ts";
import { addEffect, dropEffect, setCounter, shiftPool, shiftStacks } from "../changes.ts";
import { wastingCounter } from "../character/derive.ts";
import { rollDice } from "../checks/dice.ts";
import { endEffects, lasting } from "./effects.ts";
import { apOf, type Context, type Fighter, has, counterOf, stacksOf } from "../fighter.ts";
import { gather, statOf } from "../character/stats.ts";
import { characteristicLabel, CHARACTERISTICS, type Condition, conditionLabel, CONDITIONS } from "../terms.ts";

/** How many Stunned stacks have taken their AP this turn. */
export const STUN_PAID = "stunPaid";
/** The effect that remembers the rating that Fear is re-tested against. */
export const DREAD = "dread";

/** Whether the target is immune to something with these tags, or ignores it as the first of this encounter. */
export function shrugsOff(ctx: Context, target: Fighter, tags: readonly string[], what: string): boolean {
  if (statOf("immune", target, tags) > 0) {
    note(ctx.run, target, "IRONTITHE.Note.immune", { what });
    return true;
  }
  const sources = gather(new Tally(true), "ignoreFirst", { self: target, tags }).parts ?? [];
  const source = sources.find(({ label, off }) => !off && counterOf(target, `encounter:ignored:${label}`) === 0);
  if (!source) return false;
  setCounter(ctx, target, `encounter:ignored:${source.label}`, 1);
  note(ctx.run, target, "IRONTITHE.Note.ignored", { what, source: source.label });
  return true;
}

/** Each Stunned stack takes 1 AP once. What cannot be paid now is owed. */
export function payStun(ctx: Context, fighter: Fighter): void {
  const owed = stacksOf(fighter, "stunned") - counterOf(fighter, STUN_PAID);
  if (owed <= 0) return;
  const ignored = has(fighter, "ignores-stun") && counterOf(fighter, "turn:ignoredStun") === 0 ? 1 : 0;
  if (ignored) setCounter(ctx, fighter, "turn:ignoredStun", 1);
  const paid = Math.min(owed - ignored, apOf(fighter));
  shiftPool(ctx, fighter, "ap", -paid);
  setCounter(ctx, fighter, STUN_PAID, counterOf(fighter, STUN_PAID) + paid + ignored);
  if (paid > 0) note(ctx.run, fighter, "IRONTITHE.Note.stunned", { ap: paid });
}

/** Adds stacks whatever the target's immunities, as the GM may. */
export function impose(ctx: Context, target: Fighter, condition: Condition, stacks: number): void {
  shiftStacks(ctx, target, condition, stacks);
  const what = conditionLabel(condition);
  note(ctx.run, target, CONDITIONS[condition] ? "IRONTITHE.Note.gainsStacks" : "IRONTITHE.Note.gains", {
    what,
    stacks,
  });
  if (condition === "stunned" && target.active) payStun(ctx, target);
  const broken = `broken-by-${condition}`;
  endEffects(
    ctx,
    target,
    ({ sustains, traits }) => (sustains !== undefined && condition === "unconscious") || traits?.includes(broken),
  );
}

export interface Term {
  turns?: number;
  until?: "encounter";
  link?: string;
  magical?: boolean;
}

/** Adds stacks, for good or for a term. Gives whether they took hold. */
export function afflict(ctx: Context, target: Fighter, condition: Condition, stacks = 1, term: Term = {}): boolean {
  if (stacks <= 0) return false;
  // What ignores the first of a condition ignores one stack of it.
  const tags = ["condition", condition];
  if (shrugsOff(ctx, target, tags, conditionLabel(condition))) {
    const left = CONDITIONS[condition] && statOf("immune", target, tags) <= 0 ? stacks - 1 : 0;
    return afflict(ctx, target, condition, left, term);
  }
  const { until, link, magical } = term;
  const turns =
    term.turns && has(target, `shortens-${condition}`) ? Math.max(1, Math.floor(term.turns / 2)) : term.turns;
  const timers = target.effects.filter(({ lifts }) => lifts?.[0] === condition);
  const renewed = !CONDITIONS[condition] && stacksOf(target, condition) > 0;
  const clock = turns ? lasting(target, turns) : undefined;
  const timed = (clock ?? link ?? until) !== undefined;
  // One that does not stack keeps the longer of its two terms.
  const replaced = renewed ? timers.filter(({ ends = Infinity }) => (clock?.ends ?? Infinity) >= ends) : [];
  for (const { id } of replaced) dropEffect(ctx, target, id);
  if (timed && (!renewed || replaced.length > 0)) {
    let serial = 0;
    while (has(target, `${condition}-${serial}`)) serial++;
    const id = `${condition}-${serial}`;
    addEffect(ctx, target, {
      id,
      label: conditionLabel(condition),
      lifts: [condition, stacks],
      until,
      link,
      magical,
      ...clock,
    });
  }
  impose(ctx, target, condition, stacks);
  return true;
}

/** Removes up to `stacks`, and gives how many went. */
export function cure(ctx: Context, target: Fighter, condition: Condition, stacks = Infinity): number {
  const removed = Math.min(stacks, stacksOf(target, condition));
  if (removed <= 0) return 0;
  shiftStacks(ctx, target, condition, -removed);
  const left = stacksOf(target, condition);
  note(ctx.run, target, left > 0 ? "IRONTITHE.Note.losesStacks" : "IRONTITHE.Note.loses", {
    what: conditionLabel(condition),
    stacks: removed,
  });
  if (condition === "stunned") setCounter(ctx, target, STUN_PAID, Math.min(left, counterOf(target, STUN_PAID)));
  if (left > 0) return removed;
  for (const { id, lifts } of target.effects) if (lifts?.[0] === condition) dropEffect(ctx, target, id);
  if (condition === "fear") dropEffect(ctx, target, DREAD);
  if (condition === "disease") for (const name of CHARACTERISTICS) setCounter(ctx, target, wastingCounter(name), 0);
  return removed;
}

/** A day of Disease takes 1 from a characteristic chosen by lot. */
export function wasteAway(ctx: Context, fighter: Fighter): void {
  if (stacksOf(fighter, "disease") === 0) return;
  const dice = { name: "lot", count: 1, sides: CHARACTERISTICS.length, bonus: 0 };
  const name = CHARACTERISTICS[rollDice(ctx, fighter, dice, conditionLabel("disease"), null).total - 1] ?? "physique";
  setCounter(ctx, fighter, wastingCounter(name), counterOf(fighter, wastingCounter(name)) + 1);
  note(ctx.run, fighter, "IRONTITHE.Note.wastes", { what: characteristicLabel(name) });
}
