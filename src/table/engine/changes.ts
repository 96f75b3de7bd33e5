// How a rule changes a participant: in its working copy, so that later steps see it, and in the record that is applied.
import { memo } from "./memo.ts";
import type { Run } from "./run.ts";
import {
  type Change,
  type Effect,
  type Facts,
  type Participant,
  type State,
  clockCounter,
  counterOf,
  type NumberGroup,
  effectOf,
} from "./state.ts";

export interface ShiftOptions extends Pick<Change, "kind" | "limit" | "facts"> {
  /** The most that the working copy may reach. The fold asks the actor for its own. */
  ceiling?: number;
  /** It is made only within this period. */
  per?: string;
}

/** A counter named `<period>:<anything>` belongs to that period, and is cleared when the next one begins. */
const periodOf = memo(
  (counter: string) => /^(turn|round|encounter|rest|day|session|adventure):/.exec(counter)?.[1] ?? "",
);

const clockOf = memo((counter: string) => clockCounter(periodOf(counter)));

export function during(who: Participant, period: string): Change["period"] {
  const clock = clockCounter(period);
  return [clock, counterOf(who, clock)];
}

/** The arithmetic that rules and the fold share. Nothing falls below 0, and a clock that moves on clears its period. */
export function changeNumber(
  state: State,
  group: NumberGroup,
  { key, delta, to }: Pick<Change, "key" | "delta" | "to">,
  ceiling: number,
): void {
  const values = state[group];
  const before = values[key] ?? 0;
  const after = Math.max(0, Math.min(to ?? before + delta, Math.max(before, ceiling)));
  if (after !== before) values[key] = after;
  if (group !== "counters" || to !== undefined || delta <= 0 || !key.startsWith("clock:")) return;
  for (const counter in values) if (values[counter] && clockOf(counter) === key) values[counter] = 0;
}

function record(run: Run, change: Change): void {
  if (run.deriving) change.derived = true;
  run.record(change);
}

/**
 * Plays what follows from a change, such as a Collapse. The rule sees it and reports it, but it is not posted: the fold
 * plays the same function again, through the ruleset's `Consequences`. So it may neither roll nor ask.
 */
export function asConsequence(run: Run, work: () => void): void {
  const [outer, first] = [run.deriving, run.lines?.length ?? 0];
  run.deriving = true;
  work();
  run.deriving = outer;
  for (const line of run.lines?.slice(first) ?? []) if (line.type === "note") line.derived = true;
}

/** Records an event for `who`, for the ruleset's `Consequences` to play. */
export function recordEvent(run: Run, who: Participant, key: string, kind?: Change["kind"]): void {
  record(run, { who: who.uuid, group: "events", key, delta: 0, kind });
}

/** From a consequence: ends the effects that hang on this tie, on whichever actors bear them. */
export function releaseTie(run: Run, who: Participant, key: string): void {
  record(run, { who: who.uuid, group: "ties", key, delta: 0 });
}

/** Changes the working copy by a change that is already made up, and records it. */
export function commit(run: Run, who: Participant, change: Change & { group: NumberGroup }, ceiling = Infinity): void {
  if (change.delta === 0 && (change.to === undefined || run.deriving)) return;
  changeNumber(who, change.group, change, ceiling);
  record(run, change);
}

function changeOf(who: Participant, group: NumberGroup, key: string, delta: number, terms: ShiftOptions, to?: number) {
  const { kind, limit, facts, per = group === "counters" ? periodOf(key) : undefined } = terms;
  return { who: who.uuid, group, key, delta, to, kind, limit, facts, period: per ? during(who, per) : undefined };
}

type KeyIn<G extends NumberGroup, C> = NoInfer<G extends "counters" ? C : string>;

/** Pass the whole amount, even where less is left to lose or gain: after an Undo there may be more. */
export function shift<G extends NumberGroup, C extends string>(
  run: Run,
  who: Participant<Effect, C>,
  group: G,
  key: KeyIn<G, C>,
  delta: number,
  terms: ShiftOptions = {},
) {
  commit(run, who, changeOf(who, group, key, delta, terms), terms.ceiling);
}

/** Sets a number whatever it was, so that undoing an earlier change to it leaves it set. */
export function setTo<G extends NumberGroup, C extends string>(
  run: Run,
  who: Participant<Effect, C>,
  group: G,
  key: KeyIn<G, C>,
  to: number,
  terms: ShiftOptions = {},
) {
  commit(run, who, changeOf(who, group, key, to - (who[group][key] ?? 0), terms, to), terms.ceiling);
}

/** A pool or a condition changed by hand. With `to` it was typed in, and `delta` is only how far that is. */
export type Adjustment = Pick<Change, "key" | "delta" | "to"> & { group: "pools" | "stacks" };

export function changeByHand(run: Run, who: Participant, { group, key, delta, to }: Adjustment): void {
  commit(run, who, changeOf(who, group, key, delta, {}, to));
}

/** To count something, `shift` it. Clearing a clear counter is not recorded, or each turn would write to everyone. */
export function setCounter<C extends string>(
  run: Run,
  who: Participant<Effect, C>,
  key: NoInfer<C>,
  value: number,
  kind?: Change["kind"],
): void {
  // Only a card has a use for a change that changes nothing: after an Undo it may.
  if (counterOf(who, key) !== value || (value !== 0 && run.lines)) setTo(run, who, "counters", key, value, { kind });
}

export function dropEffect(run: Run, who: Participant, id: string, kind?: Change["kind"], facts?: Facts): void {
  const effect = effectOf(who, id);
  if (!effect) return;
  who.effects = who.effects.filter((other) => other !== effect);
  record(run, { who: who.uuid, group: "effects", key: id, delta: -1, effect, kind, facts });
}

/** Adds a timed effect, replacing any with the same id. */
export function addEffect<E extends Effect>(
  run: Run,
  who: Participant<E>,
  effect: E,
  kind?: Change["kind"],
  facts?: Facts,
): void {
  dropEffect(run, who, effect.id, kind);
  who.effects = [...who.effects, effect];
  record(run, { who: who.uuid, group: "effects", key: effect.id, delta: 1, effect, kind, ...(facts && { facts }) });
}

/** Starts these periods anew, which clears their counters. */
export function beginPeriods(run: Run, who: Participant, periods: readonly string[], kind?: Change["kind"]): void {
  for (const period of periods) shift(run, who, "counters", clockCounter(period), 1, { kind });
}

/** Clears a period's counters one by one, so that Undo can give them back. */
export function clearCounters(run: Run, who: Participant, period: string): void {
  for (const key in who.counters) if (periodOf(key) === period) setCounter(run, who, key, 0);
}
