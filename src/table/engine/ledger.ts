// The arithmetic of applying and undoing. A receipt holds what a card wanted of one actor and what really changed, so
// applying, overruling and undoing are one operation: bring the receipt into line with what the card wants now.
import type { Change, Group, State } from "./state.ts";
import { Refusal } from "./text.ts";

export type Wanted = Omit<Change, "who">;

export interface Posting extends Wanted {
  /** What changed, after limits. */
  real: number;
  /** What changed as rules see it, where supplied stacks make that differ. */
  felt?: number;
}

export interface Receipt {
  id: string;
  /** When the card was made. */
  at: number;
  postings: Posting[];
}

export interface Account extends State {
  name: string;
  stock: Record<string, number>;
  /** How many of its `stacks` come from elsewhere. They stand on top of the ceiling, though rules see no more than that. */
  supplied?: Record<string, number>;
  /** The most that a value may reach. Nothing falls below 0. */
  ceiling(group: Group, key: string): number;
}

const lapsed = ({ counters }: State, { period }: Wanted) =>
  period !== undefined && (counters[period[0]] ?? 0) > period[1];

function shiftEffect(state: State, { key, effect }: Wanted, delta: number): number {
  const held = state.effects.some(({ id }) => id === key);
  if (delta < 0 && held) state.effects = state.effects.filter(({ id }) => id !== key);
  else if (delta > 0 && !held && effect) state.effects = [...state.effects, effect];
  else return 0;
  return delta;
}

const suppliedTo = ({ supplied }: Account, { group, key }: Wanted) => (group === "stacks" && supplied?.[key]) || 0;

function shift(account: Account, change: Wanted, delta: number): number {
  const { group, key, limit } = change;
  if (group === "effects") return shiftEffect(account, change, delta);
  const before = account[group][key] ?? 0;
  const ceiling = Math.max(before, (limit ?? account.ceiling(group, key)) + suppliedTo(account, change));
  const after = Math.max(0, Math.min(before + delta, ceiling));
  account[group][key] = after;
  return after - before;
}

/** A loss also takes all that stands above the ceiling, so that a cure cures however many sources there were. */
function postSupplied(account: Account, change: Wanted): Posting {
  const { key, delta } = change;
  const [before, ceiling] = [account.stacks[key] ?? 0, account.ceiling("stacks", key)];
  const seen = Math.min(before, ceiling);
  const real = shift(account, change, delta < 0 ? delta - (before - seen) : delta);
  return { ...change, real, felt: Math.min(before + real, ceiling) - seen };
}

function post(account: Account, change: Wanted): Posting {
  if (lapsed(account, change)) return { ...change, real: 0 };
  if (suppliedTo(account, change) > 0) return postSupplied(account, change);
  const real = shift(account, change, change.delta);
  if (change.kind === "cost" && change.group !== "effects" && real !== change.delta) {
    throw new Refusal(`IRONTITHE.Refusal.Unpaid.${change.group}`, { name: account.name });
  }
  return { ...change, real };
}

const signature = ({ group, key, delta, kind, effect }: Wanted) => JSON.stringify([group, key, delta, kind, effect]);

/** Whether a receipt already holds all these changes. */
export function covers(postings: readonly Posting[], wanted: readonly Wanted[]): boolean {
  const held = new Set(postings.map(signature));
  return wanted.every((change) => held.has(signature(change)));
}

/** Takes back the postings that are no longer wanted, makes the new ones, and returns the receipt's postings. */
export function reconcile(account: Account, postings: readonly Posting[], wanted: readonly Wanted[]): Posting[] {
  const stale = [...postings];
  const kept = wanted.map((change) => {
    const place = stale.findIndex((posting) => signature(posting) === signature(change));
    return place < 0 ? undefined : stale.splice(place, 1)[0];
  });
  const upkeep = stale.filter(({ kind }) => kind === "upkeep");
  for (const posting of stale.toReversed()) {
    if (posting.kind !== "upkeep" && !lapsed(account, posting)) shift(account, posting, -posting.real);
  }
  return [...upkeep, ...wanted.map((change, place) => kept[place] ?? post(account, change))];
}

/** Puts a state back as it would be without these postings, so that their card can be played again on it. */
export function rewind(state: State, postings: readonly Posting[]): void {
  for (const posting of postings.toReversed()) {
    const { group, key, real, felt = real } = posting;
    if (group === "effects") shiftEffect(state, posting, -real);
    else if (group !== "stock") state[group][key] = Math.max(0, (state[group][key] ?? 0) - felt);
  }
}
