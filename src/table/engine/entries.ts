// What an actor's history is made of, and how it is read. Folding it loads only with the first change.
import type { NumberGroup, Change, State } from "./state.ts";
import type { Text } from "./text.ts";

/** A change as an actor keeps it. */
export interface Posting extends Omit<Change, "who" | "period" | "derived"> {
  /** For an outer group, the id of what `key` was found to mean. */
  thing?: string;
  /** It arrived after its period had ended, and does nothing. */
  lapsed?: true;
}

export interface HistoryEntry {
  /** Of its card or its edit. A card that waited may have one entry for its costs, and a later one for its results. */
  id: string;
  /** Its place in the history: a time that no other entry of this actor has. */
  at: number;
  postings: Posting[];
  /** The most that each pool then held, so that a later maximum does not rewrite the past. */
  maxima?: Record<string, number>;
  /** It has never held a result, so it keeps no place for one. */
  open?: true;
  /** No card shows it. */
  quiet?: true;
  /** Its postings were found already made, together. */
  found?: true;
  /** It follows from this entry of another actor. */
  from?: string;
  /** What the fold last said followed from it, for its card to show. */
  notes?: Text[];
}

/** A State, and by `thingKey` the values in outer groups that the history follows. */
export interface Snapshot extends State {
  things: Record<string, unknown>;
}

export const thingKey = ({ group, key, thing }: Pick<Posting, "group" | "key" | "thing">) => `${group} ${thing ?? key}`;

export const isNumberGroup = (group: string): group is NumberGroup =>
  group === "pools" || group === "stacks" || group === "counters";

export const isOuter = ({ group }: Pick<Posting, "group">): boolean =>
  !isNumberGroup(group) && !["effects", "events", "ties"].includes(group);

export interface History {
  checkpoint: Snapshot;
  /** In the order of `at`. */
  entries: readonly HistoryEntry[];
  /** Cards up to this time may have been folded into the checkpoint, so they can no longer be applied or undone. */
  prunedAt: number;
}

export type Wanted = Omit<Change, "who"> & Pick<Posting, "thing">;

export function signature({ group, key, delta, to, value, kind, effect }: Wanted): string {
  const amount = to === undefined ? delta : [to];
  return JSON.stringify([group, key, amount, value, kind, delta > 0 ? effect : undefined]);
}

/** Whether these postings hold all that was wanted. */
export function covers(postings: readonly Posting[], wanted: readonly Wanted[]): boolean {
  const held = new Set(postings.map(signature));
  return wanted.every((change) => change.derived ?? held.has(signature(change)));
}

export const entriesOfCard = (entries: readonly HistoryEntry[], id: string): HistoryEntry[] =>
  entries.filter((entry) => entry.id === id && entry.from === undefined);

/** A place that no entry has: just after `time`, or without it after them all. */
export function freePlace(entries: readonly HistoryEntry[], now: number, time?: number): number {
  if (time === undefined) return Math.max(now, (entries.at(-1)?.at ?? 0) + 1);
  const next = entries.find(({ at }) => at > time)?.at ?? time + 1;
  return entries.some(({ at }) => at === time) ? (time + next) / 2 : time;
}

export const inOrder = (entries: readonly HistoryEntry[]): HistoryEntry[] => entries.toSorted((a, b) => a.at - b.at);
