// Gaining conditions.
import { asConsequence } from "../../../table/engine/changes.ts";
import { Tally } from "../../../table/engine/modifiers.ts";
import { note } from "../../../table/engine/run.ts";
import { giveEffect, removeEffect, shiftCounter, shiftPool, shiftStacks, writeCounter } from "../changes.ts";
import { gatherModifiers, statOf } from "../character/stats.ts";
import { rollDice } from "../checks/dice.ts";
import type { Context } from "../context.ts";
import { apOf, counterOf, effectOf, type Fighter, has, stacksOf } from "../fighter.ts";
import { characteristicLabel, CHARACTERISTICS } from "../terms.ts";
import { type Condition, conditionLabel, CONDITIONS, conditionsWith } from "./conditions.ts";
import { magicalCounter } from "./cure.ts";
import { endEffects, expiryAfter } from "./effects.ts";
import { words } from "../abilities/ability.ts";

/** Whether the target is immune to something with these tags, or ignores it as the first of this encounter. */
export function shrugsOff(ctx: Context, target: Fighter, tags: readonly string[], what: string): boolean {
  if (statOf("immune", target, tags) > 0) {
    note(ctx.run, target, "IRONTITHE.Note.immune", { what });
    return true;
  }
  const sources = gatherModifiers(new Tally(true), "ignoreFirst", { self: target, tags }).parts ?? [];
  const source = sources.find(({ label, off }) => !off && counterOf(target, `encounter:ignored:${label}`) === 0);
  if (!source) return false;
  writeCounter(ctx, target, `encounter:ignored:${source.label}`, 1);
  note(ctx.run, target, "IRONTITHE.Note.ignored", { what, source: source.label });
  return true;
}

/** Takes 1 AP for each stack of a condition such as Stunned that has not yet taken it. What cannot be paid is owed. */
export function drainAp(ctx: Context, fighter: Fighter, condition: Condition): void {
  const drain = CONDITIONS[condition].drainsAp;
  const owed = drain ? stacksOf(fighter, condition) - counterOf(fighter, drain.paid) : 0;
  if (!drain || owed <= 0) return;
  const ignored = has(fighter, drain.easedBy) && counterOf(fighter, drain.eased) === 0 ? 1 : 0;
  if (ignored) writeCounter(ctx, fighter, drain.eased, 1);
  const paid = Math.min(owed - ignored, apOf(fighter));
  shiftPool(ctx, fighter, "ap", -paid);
  shiftCounter(ctx, fighter, drain.paid, paid + ignored);
  if (paid > 0) note(ctx.run, fighter, drain.note, { ap: paid });
}

/** Adds stacks whatever the target's immunities, as the GM may. */
export function impose(ctx: Context, target: Fighter, condition: Condition, stacks: number): void {
  shiftStacks(ctx, target, condition, stacks);
  const what = conditionLabel(condition);
  note(ctx.run, target, CONDITIONS[condition].stacks ? "IRONTITHE.Note.gainsStacks" : "IRONTITHE.Note.gains", {
    what,
    stacks,
  });
  if (target.active) drainAp(ctx, target, condition);
  asConsequence(ctx.run, () => followGain(ctx, target, condition));
}

/** Ends the effects that a condition breaks. */
export function followGain(ctx: Context, target: Fighter, condition: Condition): void {
  const [broken, isOut] = [`broken-by-${condition}`, CONDITIONS[condition].bars.includes("act")];
  endEffects(ctx, target, ({ sustains, traits }) => (sustains !== undefined && isOut) || traits?.includes(broken));
}

const timersOf = ({ effects }: Fighter, condition: Condition) =>
  effects.filter(({ lifts }) => lifts?.[0] === condition);

/** A condition that does not stack keeps the longer of its old and new durations. With no timer it is the longest. */
export function keepLongerTimer(ctx: Context, target: Fighter, effect: string): void {
  const fresh = effectOf(target, effect);
  const [condition] = fresh?.lifts ?? [];
  if (!fresh || !condition || CONDITIONS[condition].stacks || stacksOf(target, condition) === 0) return;
  const shorter = timersOf(target, condition).filter(
    (other) => other !== fresh && (other.ends ?? Infinity) <= (fresh.ends ?? Infinity),
  );
  for (const { id } of shorter.length > 0 ? shorter : [fresh]) removeEffect(ctx, target, id);
}

export interface Duration {
  turns?: number;
  until?: "encounter";
  link?: string;
  magical?: boolean;
}

/** Adds stacks, permanently or for a duration, unless the target is immune. Returns whether any were added. */
export function afflict(ctx: Context, target: Fighter, condition: Condition, stacks = 1, term: Duration = {}): boolean {
  if (stacks <= 0) return false;
  // An ability that ignores the first instance of a condition ignores only one stack.
  const tags = ["condition", condition, ...words(CONDITIONS[condition].countsAs)];
  if (shrugsOff(ctx, target, tags, conditionLabel(condition))) {
    const left = CONDITIONS[condition].stacks && statOf("immune", target, tags) <= 0 ? stacks - 1 : 0;
    return afflict(ctx, target, condition, left, term);
  }
  const { until, link, magical } = term;
  const turns =
    term.turns && has(target, `shortens-${condition}`) ? Math.max(1, Math.floor(term.turns / 2)) : term.turns;
  const clock = turns ? expiryAfter(target, turns) : undefined;
  const timed = (clock ?? link ?? until) !== undefined;
  if (timed) {
    let serial = 0;
    while (has(target, `${condition}-${serial}`)) serial++;
    const [id, label] = [`${condition}-${serial}`, conditionLabel(condition)];
    giveEffect(ctx, target, { id, label, lifts: [condition, stacks], until, link, magical, ...clock });
    asConsequence(ctx.run, () => keepLongerTimer(ctx, target, id));
  } else if (!CONDITIONS[condition].stacks) {
    for (const { id } of timersOf(target, condition)) removeEffect(ctx, target, id);
  }
  if (magical && !timed) writeCounter(ctx, target, magicalCounter(condition), 1);
  impose(ctx, target, condition, stacks);
  return true;
}

/** One day of each condition that wastes its holder. */
export function wasteAway(ctx: Context, fighter: Fighter): void {
  const dice = { name: "lot", count: 1, sides: CHARACTERISTICS.length, bonus: 0 };
  for (const [condition, counter] of conditionsWith("wasting")) {
    if (stacksOf(fighter, condition) === 0) continue;
    const name = CHARACTERISTICS[rollDice(ctx, fighter, dice, conditionLabel(condition), null).total - 1] ?? "physique";
    shiftCounter(ctx, fighter, counter(name), 1);
    note(ctx.run, fighter, "IRONTITHE.Note.wastes", { what: characteristicLabel(name) });
  }
}
