// 0 Wounds: falling, dying and waking. All of it is a consequence, which the fold works out again after an Undo.
import { asConsequence, recordEvent } from "../../../table/engine/changes.ts";
import { note } from "../../../table/engine/run.ts";
import type { Change } from "../../../table/engine/state.ts";
import { changePool, giveEffect, removeEffect, writeCounter } from "../changes.ts";
import { impose } from "../conditions/afflict.ts";
import { cure } from "../conditions/cure.ts";
import { endEffects } from "../conditions/effects.ts";
import type { Context } from "../context.ts";
import { counterOf, type Fighter, has, isGone, stacksOf, woundsOf } from "../fighter.ts";
import {
  COLLAPSED,
  DEAD,
  deathThreshold,
  WOUNDS_BELOW,
  GRACE,
  isDown,
  isStirring,
  isUnsettled,
  STABLE,
  TENDED,
  TURNS_DYING,
  turnsLeft,
  turnsToLive,
} from "./fallen.ts";

/** The effect of one who has dropped their weapon. */
const DROPPED = "dropped";

const marker = (id: string) => ({ id, label: `IRONTITHE.Effect.${id}`, until: "dismissed" as const });

function collapse(ctx: Context, fighter: Fighter): void {
  if (fighter.creature) {
    note(ctx.run, fighter, "IRONTITHE.Note.defeated");
    endEffects(ctx, fighter, ({ sustains }) => sustains);
    return;
  }
  note(ctx.run, fighter, "IRONTITHE.Note.collapses");
  writeCounter(ctx, fighter, COLLAPSED, 1);
  impose(ctx, fighter, "unconscious", 1);
  impose(ctx, fighter, "prone", 1);
  const isBound = fighter.hands?.some(({ id, bound }) => bound && id === fighter.wielded?.id);
  if (fighter.fighting && has(fighter, "armed") && !isBound)
    giveEffect(ctx, fighter, { ...marker(DROPPED), until: "encounter" });
  countDown(ctx, fighter);
}

function tend(ctx: Context, fighter: Fighter): void {
  if (!isDown(fighter)) return;
  giveEffect(ctx, fighter, marker(TENDED));
  if (ctx.house.dyingClock) giveEffect(ctx, fighter, marker(STABLE));
  note(ctx.run, fighter, "IRONTITHE.Note.stabilised");
}

function comeRound(ctx: Context, fighter: Fighter): void {
  writeCounter(ctx, fighter, COLLAPSED, 0);
  cure(ctx, fighter, "unconscious");
}

/** Back above 0 Wounds. In an encounter a character wakes only as their side's turn ends. */
function revive(ctx: Context, fighter: Fighter): void {
  for (const counter of [DEAD, TURNS_DYING, GRACE, WOUNDS_BELOW] as const) writeCounter(ctx, fighter, counter, 0);
  for (const id of [TENDED, STABLE]) removeEffect(ctx, fighter, id);
  if (!isStirring(fighter)) return;
  if (fighter.fighting) note(ctx.run, fighter, "IRONTITHE.Note.stirs");
  else comeRound(ctx, fighter);
}

function die(ctx: Context, fighter: Fighter): void {
  writeCounter(ctx, fighter, DEAD, 1);
  note(ctx.run, fighter, "IRONTITHE.Note.dies");
}

/** Says how long a dying character has, while allies can still help. */
function countDown(ctx: Context, fighter: Fighter): void {
  const turns = turnsToLive(ctx, fighter);
  if (turns !== undefined) note(ctx.run, fighter, `IRONTITHE.Note.${turns > 0 ? "lingers" : "nearDeath"}`, { turns });
}

/** As a character's turn starts, warns if it is their last. */
export function warnOfDeath(ctx: Context, fighter: Fighter): void {
  if (turnsToLive(ctx, fighter) === 0) note(ctx.run, fighter, "IRONTITHE.Note.lastTurn");
}

function wakeIfStirring(ctx: Context, fighter: Fighter): void {
  if (!isStirring(fighter)) return;
  comeRound(ctx, fighter);
  note(ctx.run, fighter, "IRONTITHE.Note.wakes");
}

/** The end of a character's side's turn. */
function tickBleedOut(ctx: Context, fighter: Fighter): void {
  if (isGone(fighter)) return;
  wakeIfStirring(ctx, fighter);
  if (!isDown(fighter)) return;
  if (has(fighter, TENDED)) removeEffect(ctx, fighter, TENDED);
  else if (stacksOf(fighter, "bleeding") > 0) {
    if (turnsLeft(fighter) === 0) die(ctx, fighter);
    else writeCounter(ctx, fighter, TURNS_DYING, counterOf(fighter, TURNS_DYING) + 1);
  }
  countDown(ctx, fighter);
}

/** The start of a fallen character's turn, under the optional Dying Clock. */
function tickDyingClock(ctx: Context, fighter: Fighter): void {
  if (!isDown(fighter) || isGone(fighter) || has(fighter, STABLE)) return;
  const lost = counterOf(fighter, WOUNDS_BELOW) + 1;
  const threshold = deathThreshold(ctx, fighter);
  writeCounter(ctx, fighter, WOUNDS_BELOW, lost);
  note(ctx.run, fighter, "IRONTITHE.Note.ebbs", { lost, threshold });
  if (lost >= threshold) die(ctx, fighter);
}

/** The events that can change a fighter who is down, or who has just been healed. */
export const FALLEN_EVENTS = {
  stabilise: tend,
  bleedOut: tickBleedOut,
  dyingClock: tickDyingClock,
  wake(ctx: Context, fighter: Fighter) {
    if (!isDown(fighter)) comeRound(ctx, fighter);
  },
  encounterEnds(ctx: Context, fighter: Fighter) {
    endEffects(ctx, fighter, ({ id }) => id === DROPPED);
    wakeIfStirring(ctx, fighter);
  },
};

/** It is recorded even for one who is standing, since an Undo or a ruling may yet leave them down at that moment. */
export function playFallenEvent(ctx: Context, fighter: Fighter, event: keyof typeof FALLEN_EVENTS): void {
  recordEvent(ctx.run, fighter, event, ctx.kind);
  asConsequence(ctx.run, () => FALLEN_EVENTS[event](ctx, fighter));
}

/** Sees to crossing 0. Wounds that were set are also brought into line with a Collapse that was set apart from them. */
export function followWounds(ctx: Context, fighter: Fighter, before: number, wereSet: boolean): void {
  if (before <= 0 === isDown(fighter) && !(wereSet && isUnsettled(fighter))) return;
  if (isDown(fighter)) collapse(ctx, fighter);
  else revive(ctx, fighter);
}

export function changeWounds(ctx: Context, fighter: Fighter, change: Pick<Change, "delta" | "to" | "unless">): void {
  const before = woundsOf(fighter);
  changePool(ctx, fighter, "wounds", change);
  asConsequence(ctx.run, () => followWounds(ctx, fighter, before, change.to !== undefined));
}
