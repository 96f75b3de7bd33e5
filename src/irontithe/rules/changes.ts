// The only writers of a fighter's state. Each changes the working copy, and records what it asked for.
import * as changes from "../../table/engine/changes.ts";
import type { Requirement } from "../../table/engine/gate.ts";
import type { Change, Facts } from "../../table/engine/state.ts";
import type { Condition } from "./conditions/conditions.ts";
import type { Context } from "./context.ts";
import type { Counter } from "./counters.ts";
import { apOf, counterOf, type Fighter, has, type TimedEffect } from "./fighter.ts";
import { need } from "./requirements.ts";
import { type Period, PERIODS, type POOLS } from "./terms.ts";
import { ceilingOf, useCounter, usesLeft } from "./limits.ts";

type Pool = (typeof POOLS)[number];

/** What a Collapse or a revival depends on, beside Wounds. */
export const woundFacts = (fighter: Fighter): Facts | undefined =>
  fighter.creature || !fighter.fighting ? undefined : { fighting: true, armed: has(fighter, "armed") };

/** Wounds go through wounds/collapse.ts, which sees to what follows. */
export function changePool(
  ctx: Context,
  fighter: Fighter,
  key: Pool,
  { delta, to, unless, kind = ctx.kind }: Pick<Change, "delta" | "to" | "unless" | "kind">,
): void {
  const period = key === "ap" ? changes.during(fighter, "turn") : undefined;
  const facts = key === "wounds" ? woundFacts(fighter) : undefined;
  const change = { who: fighter.uuid, group: "pools", key, delta, to, unless, kind, period, facts } as const;
  changes.commit(ctx.run, fighter, change, ceilingOf(fighter, "pools", key));
}

export function shiftPool(ctx: Context, fighter: Fighter, key: Pool, delta: number, kind = ctx.kind): void {
  changePool(ctx, fighter, key, { delta, kind });
}

export function setPool(ctx: Context, fighter: Fighter, key: Exclude<Pool, "wounds">, to: number): void {
  changePool(ctx, fighter, key, { delta: to - (fighter.pools[key] ?? 0), to });
}

export function setStacks(ctx: Context, fighter: Fighter, key: Condition, to: number): void {
  changes.setTo(ctx.run, fighter, "stacks", key, to, { kind: ctx.kind, ceiling: ceilingOf(fighter, "stacks", key) });
}

export function shiftCounter(ctx: Context, fighter: Fighter, key: Counter, delta: number): void {
  changes.shift(ctx.run, fighter, "counters", key, delta, { kind: ctx.kind });
}

export function shiftStacks(ctx: Context, fighter: Fighter, key: Condition, delta: number): void {
  changes.shift(ctx.run, fighter, "stacks", key, delta, { kind: ctx.kind, ceiling: ceilingOf(fighter, "stacks", key) });
}

export function writeCounter(ctx: Context, fighter: Fighter, key: Counter, value: number, kind = ctx.kind): void {
  changes.setCounter(ctx.run, fighter, key, value, kind);
}

export function shiftStock(ctx: Context, fighter: Fighter, key: string, delta: number): void {
  ctx.run.record({
    who: fighter.uuid,
    group: "stock",
    key,
    delta,
    kind: delta < 0 && !ctx.forced ? "cost" : undefined,
  });
}

export function setEquipped(ctx: Context, fighter: Fighter, key: string, equipped: boolean): void {
  ctx.run.record({ who: fighter.uuid, group: "equipped", key, delta: equipped ? 1 : -1, to: Number(equipped) });
}

export function removeEffect(ctx: Context, fighter: Fighter, id: string, kind = ctx.kind): void {
  changes.dropEffect(ctx.run, fighter, id, kind);
}

/** Adds a timed effect, replacing any with the same id. */
export function giveEffect(ctx: Context, fighter: Fighter, effect: TimedEffect): void {
  changes.addEffect(ctx.run, fighter, effect, ctx.kind);
}

export const canPay = (fighter: Fighter, ap: number): boolean => !fighter.fighting || apOf(fighter) >= ap;

export const apRequirement = (fighter: Fighter, ap: number): Requirement =>
  !canPay(fighter, ap) && need("cost", false, "NoAp", { name: fighter.name, ap });

/** Outside an encounter nothing costs AP. */
export function payAp(ctx: Context, fighter: Fighter, ap: number): void {
  if (!fighter.fighting || ap <= 0) return;
  shiftPool(ctx, fighter, "ap", -Math.min(ap, apOf(fighter)), "cost");
}

export const noUses = ({ name }: Fighter, per: Period, what: string): Requirement =>
  need("uses", false, "NoUses", { name, what, per: `IRONTITHE.Period.${per}` });

/** Spends one of `limit` uses, if one is left. */
export function spendUse(ctx: Context, fighter: Fighter, per: Period, id: string, limit: number): void {
  if (usesLeft(fighter, per, id, limit) === 0) return;
  const key = useCounter(per, id);
  fighter.counters[key] = counterOf(fighter, key) + 1;
  // Outside an encounter no turn would come to give the use back.
  if (per === "turn" && !fighter.fighting) return;
  const period = changes.during(fighter, per);
  ctx.run.record({ who: fighter.uuid, group: "counters", key, delta: 1, kind: "cost", limit, period });
}

/** Starts a new period, and with it all the shorter ones: their uses come back. */
export function beginPeriod(ctx: Context, fighter: Fighter, longest: Period): void {
  changes.beginPeriods(ctx.run, fighter, PERIODS.slice(0, PERIODS.indexOf(longest) + 1), ctx.kind);
}
