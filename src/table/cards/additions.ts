// Foundry sends a changed list whole, so a card that grew by one answer at a time would send its first lines over and
// over. While a card waits, each write stores only what it adds, under a key of its own in `additions`.
import { isSameJson } from "../engine/json.ts";
import { recordOf } from "../engine/lists.ts";

const LISTS = ["lines", "changes", "log"] as const;
type Lists = Record<(typeof LISTS)[number], readonly unknown[]>;

/** For each list: how many of its items stay, and those that follow them. */
type Addition = Record<keyof Lists, [kept: number, added: unknown[]]>;

/** As JSON, by their place in the order. One that is no longer needed is blank. */
type Additions = Readonly<Record<string, unknown>>;

const inUse = (additions: Additions) => Object.values(additions).filter(Boolean);

/** The lists as the additions leave them. */
export function withAdditions(stored: Lists, additions: Additions): Lists {
  const lists = { lines: stored.lines, changes: stored.changes, log: stored.log };
  for (const json of inUse(additions)) {
    const addition = JSON.parse(String(json)) as Addition;
    for (const name of LISTS) lists[name] = [...lists[name].slice(0, addition[name][0]), ...addition[name][1]];
  }
  return lists;
}

function difference(before: readonly unknown[], after: readonly unknown[]): Addition[keyof Lists] {
  const changed = after.findIndex((item, place) => !isSameJson(item, before[place]));
  const kept = changed < 0 ? after.length : changed;
  return [kept, after.slice(kept)];
}

/** The entry of `additions` that turns one set of lists into another. */
export function nextAddition(additions: Additions, before: Lists, after: Lists): Record<string, string> {
  const addition = recordOf(LISTS, (name) => difference(before[name], after[name]));
  return { [inUse(additions).length]: JSON.stringify(addition) };
}

/** Blanking a key works alike on V13 and V14, which delete one differently. */
export const noAdditions = (additions: Additions): Record<string, string> => recordOf(Object.keys(additions), () => "");
