// Format 1 kept a receipt of what each card had really changed. They become the first entries of a history, so that a
// fight which was saved half way goes on, and its cards can still be undone.
import {
  type HistoryEntry,
  isNumberGroup,
  isOuter,
  type Posting,
  type Snapshot,
  thingKey,
  freePlace,
} from "../engine/entries.ts";
import { type Fields, isFields, parseJson } from "../engine/input.ts";
import { type Change, fork } from "../engine/state.ts";
import { isEntry, historySlotsOf } from "./store.ts";

const RETIRED_KEYS = ["marks", "receipts", "prunedAt"];

/** For an actor model's `migrateData`. It also meets an update, and an unlinked token's differences. */
export function upgradeActorData<S extends Fields>(source: S): S {
  const data: Record<string, unknown> = source;
  if (Array.isArray(data.marks)) data.counters = data.marks;
  if (Array.isArray(data.receipts)) {
    const receipts =
      data.receipts.length > 0 ? JSON.stringify([data.prunedAt ?? 0, ...(data.receipts as unknown[])]) : "";
    data.history = { ...(isFields(data.history) && data.history), receipts };
  }
  for (const key of RETIRED_KEYS) Reflect.deleteProperty(data, key);
  return source;
}

type OldPosting = Omit<Change, "who" | "group"> & { group: Change["group"] | "marks"; real?: number };

interface Receipts {
  prunedAt: number;
  entries: HistoryEntry[];
  /** What each posting really changed. */
  real: Map<Posting, number>;
  /** The effect that a posting removed. */
  removed: Map<Posting, Change["effect"]>;
}

const converted = new WeakMap<object, [text: string, Receipts]>();

export function oldReceipts(actor: Actor.Implementation): Receipts | undefined {
  const text = historySlotsOf(actor).receipts;
  if (!text) return undefined;
  const [known, last] = converted.get(actor) ?? [];
  if (known === text) return last;
  const stored = parseJson(text);
  const [prunedAt, ...list] = Array.isArray(stored) ? (stored as unknown[]) : [];
  const receipts: Receipts = { prunedAt: Number(prunedAt) || 0, entries: [], real: new Map(), removed: new Map() };
  for (const { id, at, postings: old } of list.filter(isEntry)) {
    const postings = (old as OldPosting[]).map(({ group, key, delta, kind, limit, effect, real = 0, period }) => {
      const posting: Posting = { group: group === "marks" ? "counters" : group, key, delta, kind, limit };
      if (delta > 0) posting.effect = effect;
      if (period && real === 0) posting.lapsed = true;
      receipts.real.set(posting, real);
      receipts.removed.set(posting, effect);
      return posting;
    });
    const open = postings.every(({ kind }) => kind !== undefined) || undefined;
    receipts.entries.push({ id, at: freePlace(receipts.entries, at), postings, found: true, open });
  }
  converted.set(actor, [text, receipts]);
  return receipts;
}

/** The state from which the receipts lead to `live`. */
export function stateBeforeReceipts({ entries, real, removed }: Receipts, live: Snapshot): Snapshot {
  const state = { ...fork(live), things: { ...live.things } };
  for (const posting of entries.flatMap(({ postings }) => postings).reverse()) {
    const { group, key } = posting;
    const [change = 0, effect] = [real.get(posting), removed.get(posting)];
    const earlier = (value: unknown = 0) => Math.max(0, Number(value) - change);
    if (isNumberGroup(group)) state[group][key] = earlier(state[group][key]);
    else if (isOuter(posting)) state.things[thingKey(posting)] = earlier(state.things[thingKey(posting)]);
    else if (change !== 0)
      state.effects = [...state.effects.filter(({ id }) => id !== key), ...(change < 0 && effect ? [effect] : [])];
  }
  return state;
}
