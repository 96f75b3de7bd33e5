// Breath, and its three uses in a fight.
import { dropEffect, setCounter, setTo, shift } from "../../../table/engine/changes.ts";
import { counterOf, hasCondition } from "../../../table/engine/state.ts";
import { firstUnmet, type Requirement } from "../../../table/engine/gate.ts";
import { note, type Run } from "../../../table/engine/run.ts";
import { type Context, type Hero, isDown, isStunned, LOST_ROUND, need, type Counter } from "./hero.ts";
import { PAINLESS, painOf } from "./pools.ts";
import { isOut } from "./table.ts";

/** These two counters last for the round, and each bars the other's use. */
export const PULLED_THROUGH = "pulledThrough";
export const REGATHERED = "regathered";
/** The counter of one who has tried to break a pin this turn. */
export const STRUGGLED = "struggled";
/** The counter of one who is losing this turn. */
export const REELING = "reeling";
/** The counter of one who is shown as stunned because the tracker has stepped back to the turn that they lost. */
export const RELIVING = "reliving";
/** Counts the stuns that have ended, so that a card can stop offering to end one. */
export const RECOVERIES = "recoveries";

export const breathOf = (who: Hero): number => who.pools.breath ?? 0;

export const affording = (who: Hero, cost = 1): Requirement =>
  need("cost", who, breathOf(who) >= cost, "breath", { cost });

export function spendBreath(ctx: Context, who: Hero, cost = 1): void {
  shift(ctx.run, who, "pools", "breath", -Math.min(cost, breathOf(who)), { kind: "cost" });
}

export const toBearPain = (who: Hero): Requirement[] => [
  need("state", who, !isDown(who), "down"),
  need("state", who, painOf(who) > 0, "noPain"),
  affording(who),
];

export const mayIgnorePain = (who: Hero): boolean => !firstUnmet(toBearPain(who));

/** It lasts until the present turn ends, whoever's that is. Where there are no turns it lasts for this action. */
export function fightThroughPain(ctx: Context, who: Hero): void {
  if (painOf(who) === 0) return;
  spendBreath(ctx, who);
  if (who.fighting) setCounter(ctx.run, who, PAINLESS, 1, "cost");
  else who.counters[PAINLESS] = 1;
  note(ctx.run, who, "IRONTITHE.TwoKingdoms.Note.pain");
}

export function endStun({ run }: Context, who: Hero): void {
  setCounter(run, who, REELING, 0);
  setCounter(run, who, RELIVING, 0);
  if (!hasCondition(who, "stunned")) return;
  shift(run, who, "stacks", "stunned", -1);
  shift(run, who, "counters", RECOVERIES, 1);
}

export const toRegather = (who: Hero): Requirement[] => [
  need("state", who, !isDown(who), "down"),
  need("state", who, isStunned(who), "notStunned"),
  need("uses", who, !counterOf(who, PULLED_THROUGH), "sameRound"),
  affording(who),
];

export const mayRegather = (who: Hero): boolean => !firstUnmet(toRegather(who));

export function regather(ctx: Context, who: Hero): void {
  spendBreath(ctx, who);
  endStun(ctx, who);
  setCounter(ctx.run, who, LOST_ROUND, 0);
  if (who.fighting) setCounter(ctx.run, who, REGATHERED, 1);
  note(ctx.run, who, "IRONTITHE.TwoKingdoms.Note.regather");
}

export const toPullThrough = (who: Hero): Requirement[] => [
  need("state", who, !isOut(who), "out"),
  need("state", who, hasCondition(who, "disabled"), "notDisabled"),
  need("uses", who, !counterOf(who, REGATHERED), "sameRound"),
  affording(who),
];

export const mayPullThrough = (who: Hero): boolean => !firstUnmet(toPullThrough(who));

export function pullThrough(ctx: Context, who: Hero): void {
  spendBreath(ctx, who);
  shift(ctx.run, who, "stacks", "disabled", -1);
  shift(ctx.run, who, "stacks", "stunned", 1, { ceiling: 1 });
  setCounter(ctx.run, who, PULLED_THROUGH, 1);
  note(ctx.run, who, "IRONTITHE.TwoKingdoms.Note.pullThrough");
}

export function resetCounters(
  { run }: Context,
  who: Hero,
  counters: readonly Counter[] = [PAINLESS, PULLED_THROUGH, REGATHERED, LOST_ROUND, STRUGGLED],
): void {
  for (const counter of counters) setCounter(run, who, counter, 0);
}

export function refill({ run }: Context, who: Hero, pool: "breath" | "fortune"): void {
  setTo(run, who, "pools", pool, who.maxima[pool] ?? 0);
  note(run, who, `IRONTITHE.TwoKingdoms.Note.Refilled.${pool}`);
}

/** Ends the talents that are kept up, and the modifiers that would have run out. */
export function endTalents(run: Run, who: Hero): void {
  for (const { id, upkeep, spared } of who.effects)
    if (upkeep === true || spared !== undefined) dropEffect(run, who, id);
}

export function rest(ctx: Context, who: Hero): void {
  refill(ctx, who, "breath");
  endTalents(ctx.run, who);
  endStun(ctx, who);
  resetCounters(ctx, who);
}
