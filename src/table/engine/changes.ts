// How a rule changes a participant: in its working copy, so that later steps see it, and in the record that is applied.
import { memo } from "./memo.ts";
import type { Run } from "./run.ts";
import type { Change, Effect, Participant } from "./state.ts";

export interface ShiftOptions extends Pick<Change, "kind" | "limit"> {
  /** The most that the working copy may reach. The ledger asks the actor for its own. */
  ceiling?: number;
  /** Undo gives it back only within this period. */
  per?: string;
}

/** A counter named `<period>:<anything>` belongs to that period, and is cleared when the next one begins. */
const periodOf = memo(
  (counter: string) => /^(turn|round|encounter|rest|day|session|adventure):/.exec(counter)?.[1] ?? "",
);

/** The counter that counts how many such periods have begun. */
export const clockCounter = memo((period: string) => `clock:${period}`);

export const counterOf = (who: Participant, counter: string): number => who.counters[counter] ?? 0;

export function during(who: Participant, period: string): Change["period"] {
  const clock = clockCounter(period);
  return [clock, counterOf(who, clock)];
}

/** Changes the working copy by a change that is already made up, and records it. Nothing falls below 0. */
export function commit(
  run: Run,
  who: Participant,
  change: Change & { group: "pools" | "stacks" | "counters" },
  ceiling = Infinity,
): void {
  const { group, key, delta } = change;
  if (delta === 0) return;
  const values = who[group];
  const before = values[key] ?? 0;
  values[key] = delta < 0 ? Math.max(0, before + delta) : Math.min(before + delta, Math.max(before, ceiling));
  run.record(change);
}

export function shift(
  run: Run,
  who: Participant,
  group: "pools" | "stacks" | "counters",
  key: string,
  delta: number,
  terms: ShiftOptions = {},
): void {
  const { kind, limit, ceiling, per = group === "counters" ? periodOf(key) : undefined } = terms;
  commit(
    run,
    who,
    { who: who.uuid, group, key, delta, kind, limit, period: per ? during(who, per) : undefined },
    ceiling,
  );
}

export function setCounter(run: Run, who: Participant, key: string, value: number, kind?: Change["kind"]): void {
  const delta = value - counterOf(who, key);
  if (delta !== 0) shift(run, who, "counters", key, delta, { kind });
}

export function effectOf<E extends Effect>(who: Participant<E>, id: string): E | undefined {
  for (const effect of who.effects) if (effect.id === id) return effect;
  return undefined;
}

export function dropEffect(run: Run, who: Participant, id: string, kind?: Change["kind"]): void {
  const effect = effectOf(who, id);
  if (!effect) return;
  who.effects = who.effects.filter((other) => other !== effect);
  run.record({ who: who.uuid, group: "effects", key: id, delta: -1, effect, kind });
}

/** Adds a timed effect, replacing any with the same id. */
export function addEffect<E extends Effect>(run: Run, who: Participant<E>, effect: E, kind?: Change["kind"]): void {
  dropEffect(run, who, effect.id, kind);
  who.effects = [...who.effects, effect];
  run.record({ who: who.uuid, group: "effects", key: effect.id, delta: 1, effect, kind });
}

/** Starts these periods anew: their counters are cleared, and what was spent in the old ones can no longer be undone. */
export function beginPeriods(run: Run, who: Participant, periods: readonly string[], kind?: Change["kind"]): void {
  for (const period of periods) shift(run, who, "counters", clockCounter(period), 1, { kind });
  for (const key in who.counters) {
    if (who.counters[key] && periods.includes(periodOf(key))) setCounter(run, who, key, 0, kind);
  }
}
