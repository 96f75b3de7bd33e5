// 0 Wounds: falling, dying and waking.
import { note } from "../../../table/engine/run.ts";
import { giveEffect, removeEffect, writeCounter } from "../changes.ts";
import { impose } from "../conditions/afflict.ts";
import { cure } from "../conditions/cure.ts";
import { endEffects } from "../conditions/effects.ts";
import type { Context } from "../context.ts";
import { counterOf, type Fighter, has, isGone, stacksOf } from "../fighter.ts";
import { COLLAPSED, DEAD, GRACE, isDown, isStirring, TURNS_DYING, turnsLeft } from "./fallen.ts";

/** Wounds below 0, under the Dying Clock. */
const EBB = "ebb";
/** Effect ids: stabilised this turn, off the Dying Clock, and has dropped its weapon. */
export const TENDED = "tended";
export const STABLE = "stable";
const DROPPED = "dropped";

const marker = (id: string) => ({ id, label: `IRONTITHE.Effect.${id}`, until: "dismissed" as const });

export function collapse(ctx: Context, fighter: Fighter): void {
  if (fighter.creature) {
    note(ctx.run, fighter, "IRONTITHE.Note.defeated");
    endEffects(ctx, fighter, ({ sustains }) => sustains);
    return;
  }
  note(ctx.run, fighter, "IRONTITHE.Note.collapses");
  writeCounter(ctx, fighter, COLLAPSED, 1);
  impose(ctx, fighter, "unconscious", 1);
  impose(ctx, fighter, "prone", 1);
  if (fighter.fighting && has(fighter, "armed")) giveEffect(ctx, fighter, { ...marker(DROPPED), until: "encounter" });
}

export function stabilise(ctx: Context, fighter: Fighter): void {
  if (!isDown(fighter)) return;
  giveEffect(ctx, fighter, marker(TENDED));
  if (ctx.house.dyingClock) giveEffect(ctx, fighter, marker(STABLE));
  note(ctx.run, fighter, "IRONTITHE.Note.stabilised");
}

export function wake(ctx: Context, fighter: Fighter): void {
  writeCounter(ctx, fighter, COLLAPSED, 0);
  cure(ctx, fighter, "unconscious");
}

/** Back above 0 Wounds. In an encounter a character wakes only as their side's turn ends. */
export function revive(ctx: Context, fighter: Fighter): void {
  for (const counter of [DEAD, TURNS_DYING, GRACE, EBB]) writeCounter(ctx, fighter, counter, 0);
  for (const id of [TENDED, STABLE]) removeEffect(ctx, fighter, id);
  if (!isStirring(fighter)) return;
  if (fighter.fighting) note(ctx.run, fighter, "IRONTITHE.Note.stirs");
  else wake(ctx, fighter);
}

function die(ctx: Context, fighter: Fighter): void {
  writeCounter(ctx, fighter, DEAD, 1);
  note(ctx.run, fighter, "IRONTITHE.Note.dies");
}

/** Warns that a Bleeding character will die at the end of this turn, while allies can still help. */
export function warnOfDeath(ctx: Context, fighter: Fighter): void {
  const bleedsOut = isDown(fighter) && !isGone(fighter) && stacksOf(fighter, "bleeding") > 0;
  if (bleedsOut && turnsLeft(fighter) === 0 && !has(fighter, TENDED)) note(ctx.run, fighter, "IRONTITHE.Note.lastTurn");
}

/** The end of a fallen character's side's turn. */
export function tickBleedOut(ctx: Context, fighter: Fighter): void {
  if (isStirring(fighter)) {
    wake(ctx, fighter);
    note(ctx.run, fighter, "IRONTITHE.Note.wakes");
  }
  if (!isDown(fighter)) return;
  if (has(fighter, TENDED)) removeEffect(ctx, fighter, TENDED);
  else if (stacksOf(fighter, "bleeding") === 0) return;
  else if (turnsLeft(fighter) === 0) die(ctx, fighter);
  else {
    note(ctx.run, fighter, "IRONTITHE.Note.lingers", { turns: turnsLeft(fighter) });
    writeCounter(ctx, fighter, TURNS_DYING, counterOf(fighter, TURNS_DYING) + 1);
  }
}

/** The start of a fallen character's turn, under the optional Dying Clock. */
export function tickDyingClock(ctx: Context, fighter: Fighter): void {
  if (!ctx.house.dyingClock || has(fighter, STABLE)) return;
  const lost = counterOf(fighter, EBB) + 1;
  const threshold = ctx.house.dyingClockBase + fighter.characteristics.physique;
  writeCounter(ctx, fighter, EBB, lost);
  note(ctx.run, fighter, "IRONTITHE.Note.ebbs", { lost, threshold });
  if (lost >= threshold) die(ctx, fighter);
}
