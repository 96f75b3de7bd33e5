// The entries of an actor's history. Applying, overruling and undoing are one operation: bring a card's entries into
// line with what it wants now.
import { fold, type FoldRules } from "./fold.ts";
import {
  type HistoryEntry,
  type Posting,
  type Snapshot,
  type History,
  type Wanted,
  signature,
  entriesOfCard,
  freePlace,
  inOrder,
} from "./entries.ts";

/** What a history knows of the card or the edit that it is told of. */
export interface Stamp {
  id: string;
  /** When its result first stood, if that was before now. */
  stoodAt?: number;
  /** It posts no card. */
  quiet?: boolean;
}

/** How many cards back an actor can be undone. */
export const KEPT_CARDS = 100;
/** Entries are folded into the checkpoint this many at a time, so that few writes have to send it. */
const PRUNED_TOGETHER = 20;

/** The actor as it is, and the time. */
export interface LiveState {
  now: number;
  counters: Snapshot["counters"];
  ceiling: FoldRules["ceiling"];
}

function postingOf({ period, derived, effect, ...change }: Wanted, counters?: LiveState["counters"]): Posting {
  const isLate = period && counters && (counters[period[0]] ?? 0) > period[1];
  return {
    ...change,
    ...(change.to !== undefined && { delta: 0 }),
    ...(change.delta > 0 && { effect }),
    ...(isLate && { lapsed: true }),
  };
}

/** The entry that a card's new changes go into: where its result has stood, or else where it now lands. */
function homeFor(entries: readonly HistoryEntry[], own: HistoryEntry[], { id, stoodAt, quiet }: Stamp, now: number) {
  const last = own.at(-1);
  const isPassed = (entry: HistoryEntry) => entries.some(({ at }) => at > entry.at && at <= (stoodAt ?? Infinity));
  const home = own.find(({ open }) => !open) ?? (last && !isPassed(last) ? last : undefined);
  const fresh: HistoryEntry = { id, at: freePlace(entries, now, stoodAt), postings: [], open: true };
  return home ?? (quiet ? { ...fresh, quiet } : fresh);
}

/**
 * Returns the entries with this card wanting `changes`, and the postings that are new. A change that the card already
 * held stays where it was. An entry that is emptied stays too, so that Undo and then Apply changes nothing.
 */
export function revise(entries: readonly HistoryEntry[], stamp: Stamp, changes: readonly Wanted[], present: LiveState) {
  const wanted = changes.filter(({ derived }) => !derived);
  const before = entriesOfCard(entries, stamp.id);
  const keepsTime = !wanted.some(({ kind }) => kind === "upkeep");
  const own = before.map((entry) => ({
    ...entry,
    postings: entry.postings.filter(({ kind }) => keepsTime && kind === "upkeep"),
  }));
  const held = before.flatMap(({ postings }, place) =>
    postings.map((posting) => ({ posting, entry: own[place], signature: signature(posting) })),
  );
  const home = homeFor(entries, own, stamp, present.now);
  const isLanding = home.open === true && stamp.stoodAt === undefined;
  const added: Posting[] = [];
  for (const change of wanted) {
    const sought = signature(change);
    const place = held.findIndex((one) => one.signature === sought);
    const [kept] = place < 0 ? [] : held.splice(place, 1);
    const posting = kept?.posting ?? postingOf(change, isLanding ? present.counters : undefined);
    (kept?.entry ?? home).postings.push(posting);
    if (!kept) added.push(posting);
  }
  for (const { group, key, kind } of added) {
    const most = group === "pools" ? present.ceiling(group, key) : Infinity;
    if (most < Infinity) home.maxima = { [key]: most, ...home.maxima };
    if (kind === undefined) delete home.open;
    delete home.found;
  }
  if (added.length > 0 && !own.includes(home)) own.push(home);
  return { entries: inOrder([...entries.filter((entry) => !before.includes(entry)), ...own]), added };
}

/** Postings that set whatever differs between the fold and the actor, which something else must have changed. */
export function differences(folded: Snapshot, live: Omit<Snapshot, "things">, rules: FoldRules): Posting[] {
  const numbers = (["counters", "stacks", "pools"] as const).flatMap((group) =>
    Object.keys({ ...folded[group], ...live[group] }).flatMap((key): Posting[] => {
      const [expected = 0, to = 0] = [folded[group][key], live[group][key]];
      const shown = group === "pools" ? Math.min(expected, rules.ceiling(group, key)) : expected;
      return shown === to ? [] : [{ group, key, delta: 0, to, facts: group === "pools" ? rules.facts : undefined }];
    }),
  );
  const known = new Set(folded.effects.map((effect) => JSON.stringify(effect)));
  const gone = folded.effects.filter(({ id }) => !live.effects.some((effect) => effect.id === id));
  const come = live.effects.filter((effect) => !known.has(JSON.stringify(effect)));
  return [
    ...gone.map(({ id }): Posting => ({ group: "effects", key: id, delta: -1 })),
    ...come.map((effect): Posting => ({ group: "effects", key: effect.id, delta: 1, effect })),
    ...numbers,
  ];
}

const isCard = ({ quiet, from }: HistoryEntry) => !quiet && from === undefined;

/** Folds into the checkpoint what lies before the last cards. Edits by hand never push a card out. */
export function prune(history: History, rules: FoldRules): History {
  const { entries } = history;
  const cards = new Set<string>();
  let cut = entries.length - KEPT_CARDS;
  if (cut < PRUNED_TOGETHER) return history;
  for (const [place, entry] of [...entries.entries()].reverse()) {
    // A card's entries stay or go together.
    if (!isCard(entry) || (cards.size >= KEPT_CARDS && place < cut && !cards.has(entry.id))) continue;
    cut = Math.min(cut, place);
    cards.add(entry.id);
  }
  if (cut < PRUNED_TOGETHER) return history;
  const old = entries.slice(0, cut);
  return {
    checkpoint: fold(history.checkpoint, old, rules).state,
    entries: entries.slice(cut),
    prunedAt: old.findLast(isCard)?.at ?? history.prunedAt,
  };
}
