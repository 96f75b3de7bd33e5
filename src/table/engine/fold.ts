// An actor's state is a fold: a checkpoint, then in order what each entry wanted, clamped at each step, and after each
// change what the ruleset says follows from it.
import { changeNumber } from "./changes.ts";
import { counterOf, effectOf, type Change, type Effect, type Facts, fork, type Participant } from "./state.ts";
import type { Line } from "./lines.ts";
import type { Run } from "./run.ts";
import { Simulation } from "./simulation.ts";
import type { Text } from "./text.ts";
import { type Posting, type HistoryEntry, type Snapshot, thingKey, isNumberGroup, isOuter } from "./entries.ts";

export interface Made<E = Effect> {
  change: Pick<Change, "group" | "key" | "delta" | "to" | "facts">;
  /** The number before the change. */
  before: number;
  /** The effect that it removed. */
  gone?: E;
}

/** What follows from changes to one actor, by its ruleset. */
export interface Consequences<P extends Participant = Participant> {
  /** The actor. The fold gives `follow` a copy, with the state of the moment. */
  who: P;
  /** Called after each change. It plays what the rule that wanted the change played `asConsequence`. */
  follow(run: Run, who: P, made: Made<P["effects"][number]>): void;
  /** The tie that an effect hangs on. It must contain the UUID of the actor who releases it. */
  tieOf?(effect: P["effects"][number]): string | undefined;
  /** The facts of the present, for a change that no rule made. */
  facts?: Facts;
}

/** The consequences of a ruleset in which only one pool has any. */
export const followingPool =
  <P extends Participant>(pool: string, follow: (run: Run, who: P, made: Made) => void) =>
  (participant: P): Consequences<P> => ({
    who: participant,
    follow(run, who, made) {
      if (made.change.group === "pools" && made.change.key === pool) follow(run, who, made);
    },
  });

export interface FoldRules extends Consequences {
  /** The most that a pool or a condition holds at present. */
  ceiling(group: "pools" | "stacks", key: string): number;
}

export interface Folded {
  state: Snapshot;
  /** By the `at` of the entry from which they follow. */
  notes: Map<number, Text[]>;
  ties: Map<number, string[]>;
  /** By `thingKey`, how much of all costs and trades went unpaid. */
  unpaid: Map<string, number>;
}

class FoldRun extends Simulation {
  override readonly lines: Line[] = [];
  readonly ties: string[] = [];
  readonly deriving = true;

  constructor() {
    super(() => {
      throw new Error("A consequence may not roll dice.");
    });
  }

  override record({ group, key }: Change): void {
    if (group === "ties") this.ties.push(key);
  }
}

type Folding = Participant & Snapshot;

function numberAt(who: Folding, posting: Posting): number {
  return isNumberGroup(posting.group)
    ? (who[posting.group][posting.key] ?? 0)
    : Number(who.things[thingKey(posting)] ?? 0);
}

const SUPPLIED = "supplied ";

/** Each condition that Active Effects supply, with how many stacks. */
export const suppliedIn = ({ things }: Snapshot): [string, number][] =>
  Object.entries(things).flatMap(([name, count]): [string, number][] =>
    name.startsWith(SUPPLIED) && count ? [[name.slice(SUPPLIED.length), Number(count)]] : [],
  );

/** Leaves `total` stacks. Stored stacks go first, then those that Active Effects supply. */
function shareStacks(who: Folding, key: string, total: number, supplied: number): void {
  who.stacks[key] = Math.max(0, total - supplied);
  if (supplied > total) who.things[SUPPLIED + key] = total;
}

/** A loss also takes all that stands above the ceiling, so that a cure cures however many sources there were. */
function changeStacks(who: Folding, posting: Posting, ceiling: number): number {
  const { key, delta, to } = posting;
  const [stored, supplied] = [who.stacks[key] ?? 0, Number(who.things[SUPPLIED + key] ?? 0)];
  const seen = Math.max(stored, Math.min(stored + supplied, ceiling));
  const wanted = Math.max(0, to ?? seen + delta);
  if (wanted >= seen) changeNumber(who, "stacks", { key, delta: wanted - seen }, ceiling);
  else shareStacks(who, key, wanted, supplied);
  return seen;
}

function make(who: Folding, change: Posting, { maxima, found }: HistoryEntry, rules: FoldRules): Made {
  const { group, key, limit, effect } = change;
  if (group === "effects") {
    const gone = effectOf(who, key);
    who.effects = [...who.effects.filter((other) => other !== gone), ...(effect ? [effect] : [])];
    return { change, before: Number(gone !== undefined), gone: effect ? undefined : gone };
  }
  if (group === "stacks" && !found)
    return { change, before: changeStacks(who, change, Math.min(limit ?? Infinity, rules.ceiling(group, key))) };
  const ceiling = limit ?? (group === "pools" ? maxima?.[key] : undefined) ?? Infinity;
  if (group === "pools") who.pools[key] = Math.min(who.pools[key] ?? 0, ceiling);
  const before = numberAt(who, change);
  const isAddedStack = group === "stacks" && change.to === undefined;
  if (isNumberGroup(group)) changeNumber(who, group, change, isAddedStack ? rules.ceiling(group, key) : ceiling);
  else if (isOuter(change))
    who.things[thingKey(change)] = "value" in change ? change.value : Math.max(0, change.to ?? before + change.delta);
  return { change, before };
}

/** Lets `work` see the stacks that Active Effects supply together with those stored. */
function withSupplied(who: Folding, work: () => void): void {
  const supplied = suppliedIn(who);
  for (const [key, count] of supplied) who.stacks[key] = (who.stacks[key] ?? 0) + count;
  work();
  for (const [key, count] of supplied) shareStacks(who, key, who.stacks[key] ?? 0, count);
}

/** A stack that an Active Effect brings has the consequences of any other. */
function followSupplied(run: FoldRun, who: Folding, { change, before }: Made, rules: FoldRules): void {
  const gain: Made = { change: { ...change, group: "stacks" }, before: before + (who.stacks[change.key] ?? 0) };
  withSupplied(who, () => rules.follow(run, who, gain));
}

export function fold(checkpoint: Snapshot, entries: readonly HistoryEntry[], rules: FoldRules): Folded {
  const who: Folding = { ...rules.who, ...fork(checkpoint), things: { ...checkpoint.things } };
  const folded: Omit<Folded, "state"> = { notes: new Map(), ties: new Map(), unpaid: new Map() };
  for (const entry of entries) {
    const run = new FoldRun();
    const together: Made[] = [];
    for (const change of entry.postings) {
      if (change.lapsed ?? (change.unless !== undefined && counterOf(who, change.unless) > 0)) continue;
      const made = make(who, change, entry, rules);
      if ((change.kind === "cost" || change.exact) && change.to === undefined && change.group !== "effects") {
        const short = Math.abs(made.before + change.delta - numberAt(who, change));
        if (short > 0) folded.unpaid.set(thingKey(change), (folded.unpaid.get(thingKey(change)) ?? 0) + short);
      }
      if (change.group === "supplied" && change.delta > 0) followSupplied(run, who, made, rules);
      else if (entry.found) together.push({ ...made, change: { ...change, delta: 0, to: numberAt(who, change) } });
      else if (change.group === "events") withSupplied(who, () => rules.follow(run, who, made));
      else rules.follow(run, who, made);
    }
    for (const made of together) rules.follow(run, who, made);
    const notes = entry.found ? [] : run.lines.flatMap((line) => (line.type === "note" ? line.text : []));
    if (notes.length > 0) folded.notes.set(entry.at, notes);
    if (run.ties.length > 0) folded.ties.set(entry.at, [...new Set(run.ties)]);
  }
  const { pools, stacks, counters, effects, things } = who;
  return { ...folded, state: { pools, stacks, counters, effects, things } };
}
