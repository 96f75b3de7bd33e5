// Timed effects: when they end, and what ends with them.
import { asConsequence, dropEffect, releaseTie } from "../../../table/engine/changes.ts";
import { clockCounter } from "../../../table/engine/state.ts";
import { note } from "../../../table/engine/run.ts";
import { removeEffect } from "../changes.ts";
import { holds, type Situation } from "../character/stats.ts";
import type { Context } from "../context.ts";
import { counterOf, type Fighter, type TimedEffect } from "../fighter.ts";
import { cure } from "./cure.ts";
import type { Stat } from "../abilities/ability.ts";

/**
 * An effect of n turns lasts n whole rounds. Gained in the holder's own turn, it ends as their nth turn from now
 * starts; gained at any other time, as that turn ends.
 */
export function expiryAfter(holder: Fighter, turns: number): { ends: number; late: boolean } {
  return { ends: counterOf(holder, clockCounter("turn")) + turns, late: !holder.active };
}

/** The effects that have their own note for when they end. */
const FAREWELLS = ["held", "dropped"];

export function endEffect(ctx: Context, holder: Fighter, effect: TimedEffect): void {
  if (!holder.effects.includes(effect)) return;
  dropEffect(ctx.run, holder, effect.id, ctx.kind, { ends: true });
  asConsequence(ctx.run, () => followEnding(ctx, holder, effect));
}

/** Lifts what an ended effect gave, and ends what it sustained or placed. */
export function followEnding(ctx: Context, holder: Fighter, effect: TimedEffect): void {
  if (effect.lifts) cure(ctx, holder, ...effect.lifts);
  else if (FAREWELLS.includes(effect.id)) note(ctx.run, holder, `IRONTITHE.Note.Ended.${effect.id}`);
  else note(ctx.run, holder, "IRONTITHE.Note.ends", { what: effect.label });
  if (!effect.sustains && !effect.placed) return;
  const tie = linkTo(holder, effect.id);
  releaseTie(ctx.run, holder, tie);
  for (const bearer of ctx.participants) endEffects(ctx, bearer, ({ link }) => link === tie);
}

export function endEffects(ctx: Context, holder: Fighter, ending: (effect: TimedEffect) => unknown): void {
  for (const effect of holder.effects) if (ending(effect)) endEffect(ctx, holder, effect);
}

export const linkTo = (caster: Pick<Fighter, "uuid">, id: string) => `${caster.uuid} ${id}`;

/** Spends the one-shot effects, such as Aim, that bear on this action, and keeps their modifiers for it. */
export function spendOneShotEffects(ctx: Context, situation: Situation, stats: readonly Stat[]): void {
  for (const { id, until, modifiers } of situation.self.effects) {
    if (until !== "used" || !modifiers?.some(({ stat, when }) => stats.includes(stat) && holds(when, situation)))
      continue;
    situation.extra = [...(situation.extra ?? []), ...modifiers];
    removeEffect(ctx, situation.self, id, "cost");
  }
}

/** Ends what does not outlast an attack, such as Hidden, unless the attack is `unseen`. */
export function breakCover(ctx: Context, { self, tags }: Situation): void {
  if (!tags.includes("unseen")) endEffects(ctx, self, ({ traits }) => traits?.includes("broken-by-attack"));
}
